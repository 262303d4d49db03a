import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { friendRequests, InvitationBanner } from "@/features/invitations";
import { balance } from "@/features/wallet";
import { SuitIcon } from "@/shared/cards/SuitIcon";
import { Chips, Gems } from "@/shared/chips/Amounts";
import { screenIsNarrow } from "@/shared/device/screenSize";
import { Avatar } from "@/shared/graphics/Avatar";
import { Icon, type IconName } from "@/shared/graphics/Icon";
import { isAt, route } from "@/shared/routing/navigation";
import type { Route } from "@/shared/routing/routes";
import { me } from "@/shared/session/session";
import { plural } from "@/shared/text/format";
import { ReturnBanner } from "./ReturnBanner";
import "./layout.css";

const TABS: { label: string; href: string; icon: IconName; pages: Route["page"][] }[] = [
  { label: "Play", href: "/", icon: "cards", pages: ["lobby", "queue", "party", "daily"] },
  {
    label: "Tables",
    href: "/tables",
    icon: "table",
    pages: ["tables", "host", "table", "running", "tournaments", "newTournament", "tournament"],
  },
  { label: "Ratings", href: "/leaderboards", icon: "trophy", pages: ["leaderboard", "profile"] },
  { label: "Wallet", href: "/wallet", icon: "wallet", pages: ["wallet"] },
  { label: "How to play", href: "/how-to-play", icon: "book", pages: ["guide"] },
];

/** The header and navigation around every page except a game and its replay. */
export function Layout({ children }: { children: ComponentChildren }) {
  const main = useRef<HTMLElement>(null);
  // A screen reader starts a new page from its top, as it would after a real load.
  useEffect(() => main.current?.focus({ preventScroll: true }), [route.value.page]);

  return (
    <div class="layout">
      <header class="site-header">
        <a class="logo" href="/">
          <SuitIcon suit="S" />
          Spades
        </a>
        <nav class="tabs" aria-label="Main">
          {TABS.map(({ label, href, icon, pages }) => (
            <a key={href} href={href} aria-current={isAt(...pages) ? "page" : undefined}>
              <Icon name={icon} />
              {label}
            </a>
          ))}
        </nav>
        {balance.value && (
          <a class="header-balance" href="/wallet">
            <Chips
              amount={balance.value.chips}
              short={balance.value.chips >= (screenIsNarrow.value ? 1_000_000 : 10_000_000)}
            />
            <Gems amount={balance.value.gems} />
          </a>
        )}
        <FriendsLink />
        <a class="header-avatar" href="/account" aria-label="Your account">
          {me.value && <Avatar player={me.value.player} />}
        </a>
      </header>
      <aside class="banners">
        <ReturnBanner />
        <InvitationBanner />
      </aside>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

function FriendsLink() {
  const waiting = friendRequests.value;
  return (
    <a
      class="icon-button header-friends"
      href="/friends"
      title="Friends and clubs"
      aria-label={`Friends and clubs${waiting > 0 ? `, ${plural(waiting, "request")}` : ""}`}
      aria-current={isAt("friends", "club") ? "page" : undefined}
    >
      <Icon name="friends" />
      {waiting > 0 && <span class="tag urgent">{Math.min(waiting, 99)}</span>}
    </a>
  );
}
