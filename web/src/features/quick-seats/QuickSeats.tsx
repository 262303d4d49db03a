import { canPay } from "@/features/wallet";
import { api } from "@/shared/api/client";
import type { Card, GameKind, QueueCrowd, QuickSeat } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { CardFace } from "@/shared/cards/CardFace";
import { Chips } from "@/shared/chips/Amounts";
import { ActionButton } from "@/shared/forms/ActionButton";
import { ticket } from "@/shared/seating/place";
import { formatCompact } from "@/shared/text/format";
import { GAMES } from "@/shared/text/gameLabels";
import { soonestOf } from "./crowds";
import { takeTicket } from "./tickets";
import "./quick-seats.css";

const CROWDS_EVERY_MS = 4000;
const GAME_CARDS: Record<GameKind, Card[]> = {
  pairs: ["KH", "QH"],
  solo: ["KC"],
  cutthroat: ["JS", "JD"],
};

export function QuickSeats({ seats, closed }: { seats: QuickSeat[]; closed: boolean }) {
  const games = [...new Set(seats.map(({ rules }) => rules.game))];
  const crowds =
    useLoaded(() => api.get("/queues"), [], { everyMs: CROWDS_EVERY_MS }).value?.queues ?? [];
  const soonest = soonestOf(
    seats.filter(({ terms }) => canPay(terms.entry)),
    crowds,
  );
  return (
    <div class="quick-seats">
      {games.map((game) => (
        <section key={game} class="panel quick-game" data-game={game}>
          <div class="quick-game-cards" aria-hidden="true">
            {GAME_CARDS[game].map((card) => (
              <CardFace key={card} card={card} />
            ))}
          </div>
          <h2>{GAMES[game].name}</h2>
          <p>{GAMES[game].note}</p>
          <QueueButtons
            seats={seats.filter(({ rules }) => rules.game === game)}
            closed={closed}
            crowds={crowds}
            soonest={soonest?.queue}
          />
        </section>
      ))}
    </div>
  );
}

export function QueueButtons({
  seats,
  withFriend = false,
  closed = false,
  crowds,
  soonest,
  onQueued,
}: {
  seats: QuickSeat[];
  withFriend?: boolean;
  closed?: boolean;
  crowds?: QueueCrowd[];
  /** The queue to point out. */
  soonest?: string;
  /** Not called if the player chose to stay where they were. */
  onQueued?(): Promise<unknown>;
}) {
  const sizesDiffer = new Set(seats.map(({ rules }) => rules.players)).size > 1;
  return (
    <div class="queue-buttons">
      {seats.map(({ queue, rules, terms }) => (
        <ActionButton
          key={queue}
          class="queue-button"
          disabled={closed || !canPay(terms.entry)}
          action={async () => {
            await takeTicket({ queue, with_friend: withFriend });
            if (ticket.value?.queue === queue) await onQueued?.();
          }}
        >
          <span class="visually-hidden">{GAMES[rules.game].name}:</span>
          <small>{sizesDiffer ? `${rules.players} players` : "Entry"}</small>
          <Chips amount={terms.entry} short />
          <span class="queue-button-prize">Win {formatCompact(terms.payout)}</span>
          {crowds && (
            <Crowd
              crowd={crowds.find((each) => each.queue === queue)}
              isSoonest={queue === soonest}
            />
          )}
        </ActionButton>
      ))}
    </div>
  );
}

/** Always two lines, so that no button moves under a finger when the figures change. */
function Crowd({ crowd, isSoonest }: { crowd?: QueueCrowd; isSoonest: boolean }) {
  return (
    <span class="queue-crowd" data-soonest={isSoonest}>
      {isSoonest && <span class="tag">Soonest</span>}
      <span>{formatCompact(crowd?.waiting ?? 0)} waiting</span>
      <span>{formatCompact(crowd?.playing ?? 0)} playing</span>
    </span>
  );
}
