import { useState } from "preact/hooks";
import { startPracticeGame } from "@/features/hosted-tables";
import { QueueButtons, QuickSeats, takeTicket } from "@/features/quick-seats";
import { EnteredTournaments } from "@/features/tournaments";
import { canPay, RewardClaims, usePrices } from "@/features/wallet";
import type { Card, QuickSeat } from "@/shared/api/schema.generated";
import { useMaintenanceNotice } from "@/shared/api/useMaintenanceNotice";
import { CardFace } from "@/shared/cards/CardFace";
import { Chips } from "@/shared/chips/Amounts";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Icon } from "@/shared/graphics/Icon";
import { playerPath, tournamentPath } from "@/shared/routing/routes";
import { myTournamentId } from "@/shared/seating/place";
import { introduction } from "@/shared/session/introduction";
import { preferences } from "@/shared/session/preferences";
import { me } from "@/shared/session/session";
import { gameName } from "@/shared/text/gameLabels";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Sheet } from "@/shared/ui/Sheet";
import "./lobby.css";

const HERO_CARDS: Card[] = ["TC", "JD", "KS", "QH", "AS"];

export function LobbyPage() {
  const prices = usePrices();
  const notice = useMaintenanceNotice();
  return (
    <Loaded from={prices}>
      {({ quick_seats }) => (
        <>
          <Hero seat={quick_seats.find(({ terms }) => canPay(terms.entry))} notice={notice} />
          <EnteredTournaments />
          <FreeWaysToPlay closed={notice !== null} />
          <RewardClaims onlyReady />
          <QuickSeats seats={quick_seats} closed={notice !== null} />
          <MoreWaysToPlay
            pairs={quick_seats.filter(({ rules }) => rules.game === "pairs")}
            closed={notice !== null}
          />
        </>
      )}
    </Loaded>
  );
}

function Hero({ seat, notice }: { seat?: QuickSeat; notice: string | null }) {
  const isNew = !introduction.value.isDone && !me.value?.username && !notice;
  return (
    <section class="hero felt-texture" data-felt={preferences.value.felt}>
      <div class="hero-cards" aria-hidden="true">
        {HERO_CARDS.map((card, index) => (
          <div key={card} style={{ "--offset": index - 2 }}>
            <CardFace card={card} />
          </div>
        ))}
      </div>
      <h1>
        {notice ? "New games are paused" : isNew ? "Do you know Spades?" : "Your seat is waiting"}
      </h1>
      {notice ? (
        <p role="status">{notice}</p>
      ) : myTournamentId.value ? (
        <a class="button gold" href={tournamentPath(myTournamentId.value)}>
          Go to your tournament
        </a>
      ) : seat ? (
        <>
          <p>
            {gameName(seat.rules)} · Entry <Chips amount={seat.terms.entry} short /> · Win{" "}
            <Chips amount={seat.terms.payout} short />
          </p>
          <ActionButton class="button gold" action={() => takeTicket({ queue: seat.queue })}>
            {isNew ? "Yes, play now" : "Play now"}
          </ActionButton>
        </>
      ) : (
        <>
          <p>Short of chips? Practice costs nothing.</p>
          <ActionButton class="button gold" action={() => startPracticeGame()}>
            Play for free
          </ActionButton>
        </>
      )}
      {isNew && (
        <a class="button" href="/learn">
          No, teach me
        </a>
      )}
    </section>
  );
}

function FreeWaysToPlay({ closed }: { closed: boolean }) {
  return (
    <section class="play-options free" aria-label="Free ways to play">
      <ActionButton class="play-option" disabled={closed} action={() => startPracticeGame()}>
        <Icon name="robot" />
        <b>Practise</b>
        <small>Free, with hints</small>
      </ActionButton>
      <a class="play-option" href="/learn">
        <Icon name="book" />
        <b>Lessons</b>
        <small>Learn in five minutes</small>
      </a>
      <a class="play-option" href="/daily">
        <Icon name="cards" />
        <b>Daily deal</b>
        <small>The same hands for all</small>
      </a>
    </section>
  );
}

function MoreWaysToPlay({ pairs, closed }: { pairs: QuickSeat[]; closed: boolean }) {
  const [isPartnering, setIsPartnering] = useState(false);
  return (
    <section class="play-options" aria-label="More ways to play">
      <a class="play-option" href="/host">
        <Icon name="plus" />
        <b>Host a table</b>
        <small>On your own terms</small>
      </a>
      <a class="play-option" href="/tournaments">
        <Icon name="trophy" />
        <b>Tournaments</b>
        <small>Swiss, knockout, duplicate</small>
      </a>
      <a class="play-option" href="/friends">
        <Icon name="talk" />
        <b>Friends and clubs</b>
        <small>A game every week</small>
      </a>
      <button
        type="button"
        class="play-option"
        disabled={closed || pairs.length === 0}
        onClick={() => setIsPartnering(true)}
      >
        <Icon name="friends" />
        <b>Bring a partner</b>
        <small>Queue with a friend</small>
      </button>
      <a class="play-option" href="/watch">
        <Icon name="eye" />
        <b>Watch a game</b>
        <small>Live, from the rail</small>
      </a>
      <a class="play-option" href={playerPath(me.value?.player.id ?? "")}>
        <Icon name="undo" />
        <b>Your games</b>
        <small>Replays and a coach</small>
      </a>
      {isPartnering && (
        <Sheet title="Bring a partner" onClose={() => setIsPartnering(false)}>
          <p class="muted">
            Choose the stakes, and you'll get a link to send. You each pay an entry, and sit as
            partners.
          </p>
          <QueueButtons seats={pairs} withFriend />
        </Sheet>
      )}
    </section>
  );
}
