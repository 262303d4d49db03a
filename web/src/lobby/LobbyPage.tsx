import { useState } from "preact/hooks";
import type { Card, QuickSeat } from "../api/generated";
import { playerPath } from "../app/route";
import { Icon } from "../art/Icon";
import { CardFace } from "../cards/CardFace";
import { practise } from "../hosting/seating";
import { preferences } from "../player/preferences";
import { me } from "../player/session";
import { ActionButton } from "../ui/ActionButton";
import { Loaded } from "../ui/Blank";
import { Sheet } from "../ui/Sheet";
import { Chips } from "../wallet/Amounts";
import { Claims } from "../wallet/Claims";
import { canPay, usePrices } from "../wallet/wallet";
import { gameName } from "../words/games";
import { QuickSeats, Stakes } from "./QuickSeats";
import { takeTicket } from "./tickets";
import { useMaintenanceNotice } from "./useMaintenanceNotice";
import "./lobby.css";

const SHOWPIECE: Card[] = ["TC", "JD", "KS", "QH", "AS"];

export function LobbyPage() {
  const prices = usePrices();
  const notice = useMaintenanceNotice();
  return (
    <Loaded from={prices}>
      {({ quick_seats }) => (
        <>
          <Hero seat={quick_seats.find(({ terms }) => canPay(terms.entry))} notice={notice} />
          <Claims onlyReady />
          <QuickSeats seats={quick_seats} closed={notice !== null} />
          <OtherWays
            pairs={quick_seats.filter(({ rules }) => rules.game === "pairs")}
            closed={notice !== null}
          />
        </>
      )}
    </Loaded>
  );
}

function Hero({ seat, notice }: { seat?: QuickSeat; notice: string | null }) {
  return (
    <section class="hero cloth" data-felt={preferences.value.felt}>
      <div class="hero-cards" aria-hidden="true">
        {SHOWPIECE.map((card, index) => (
          <div key={card} style={{ "--offset": index - 2 }}>
            <CardFace card={card} />
          </div>
        ))}
      </div>
      <h1>{notice ? "New games are paused" : "Your seat is waiting"}</h1>
      {notice ? (
        <p role="status">{notice}</p>
      ) : seat ? (
        <>
          <p>
            {gameName(seat.rules)} · Entry <Chips amount={seat.terms.entry} short /> · Win{" "}
            <Chips amount={seat.terms.payout} short />
          </p>
          <ActionButton class="button gold" action={() => takeTicket({ queue: seat.queue })}>
            Play now
          </ActionButton>
        </>
      ) : (
        <>
          <p>Short of chips? Practice costs nothing.</p>
          <ActionButton class="button gold" action={practise}>
            Play for free
          </ActionButton>
        </>
      )}
    </section>
  );
}

function OtherWays({ pairs, closed }: { pairs: QuickSeat[]; closed: boolean }) {
  const [isPartnering, setIsPartnering] = useState(false);
  return (
    <section class="ways" aria-label="More ways to play">
      <a class="way" href="/host">
        <Icon name="plus" />
        <b>Host a table</b>
        <small>On your own terms</small>
      </a>
      <a class="way" href="/tables">
        <Icon name="table" />
        <b>Open tables</b>
        <small>Every game and mode</small>
      </a>
      <button
        type="button"
        class="way"
        disabled={closed || pairs.length === 0}
        onClick={() => setIsPartnering(true)}
      >
        <Icon name="friends" />
        <b>Bring a partner</b>
        <small>Queue with a friend</small>
      </button>
      <ActionButton class="way" disabled={closed} action={practise}>
        <Icon name="robot" />
        <b>Practise</b>
        <small>Free, with hints</small>
      </ActionButton>
      <a class="way" href="/watch">
        <Icon name="eye" />
        <b>Watch a game</b>
        <small>Live, from the rail</small>
      </a>
      <a class="way" href={playerPath(me.value?.player.id ?? "")}>
        <Icon name="undo" />
        <b>Your games</b>
        <small>Replays and a coach</small>
      </a>
      {isPartnering && (
        <Sheet title="Bring a partner" onClose={() => setIsPartnering(false)}>
          <p class="quiet">
            Choose the stakes, and you'll get a link to send. You each pay an entry, and sit as
            partners.
          </p>
          <Stakes seats={pairs} withFriend />
        </Sheet>
      )}
    </section>
  );
}
