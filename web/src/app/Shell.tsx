import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Avatar } from "../art/Avatar";
import { Icon, type IconName } from "../art/Icon";
import { SuitMark } from "../cards/SuitMark";
import { me } from "../player/session";
import { Chips, Gems } from "../wallet/Amounts";
import { balance } from "../wallet/wallet";
import { isAt, route } from "./navigation";
import type { Route } from "./route";
import { Whereabouts } from "./Whereabouts";
import "./shell.css";

const TABS: { label: string; href: string; icon: IconName; pages: Route["page"][] }[] = [
  { label: "Play", href: "/", icon: "cards", pages: ["lobby", "queue", "party"] },
  {
    label: "Tables",
    href: "/tables",
    icon: "table",
    pages: ["tables", "host", "table", "running"],
  },
  { label: "Ratings", href: "/leaderboards", icon: "trophy", pages: ["leaderboard", "profile"] },
  { label: "Wallet", href: "/wallet", icon: "wallet", pages: ["wallet"] },
  { label: "How to play", href: "/how-to-play", icon: "book", pages: ["guide"] },
];

/** What surrounds every page but a game and its replay. */
export function Shell({ children }: { children: ComponentChildren }) {
  const main = useRef<HTMLElement>(null);
  // A screen reader starts a new page from its top, as it would after a real load.
  useEffect(() => main.current?.focus({ preventScroll: true }), [route.value.page]);

  return (
    <div class="shell">
      <header class="masthead">
        <a class="wordmark" href="/">
          <SuitMark suit="S" />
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
          <a class="purse" href="/wallet">
            <Chips amount={balance.value.chips} short={balance.value.chips >= 10_000_000} />
            <Gems amount={balance.value.gems} />
          </a>
        )}
        <a class="portrait" href="/account" aria-label="Your account">
          {me.value && <Avatar player={me.value.player} />}
        </a>
      </header>
      <main ref={main} tabIndex={-1}>
        <Whereabouts />
        {children}
      </main>
    </div>
  );
}
