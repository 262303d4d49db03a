import { canPay } from "@/features/wallet";
import type { Card, GameKind, QuickSeat } from "@/shared/api/schema.generated";
import { CardFace } from "@/shared/cards/CardFace";
import { Chips } from "@/shared/chips/Amounts";
import { ActionButton } from "@/shared/forms/ActionButton";
import { ticket } from "@/shared/seating/place";
import { formatCompact } from "@/shared/text/format";
import { GAMES } from "@/shared/text/gameLabels";
import { takeTicket } from "./tickets";
import "./quick-seats.css";

const GAME_CARDS: Record<GameKind, Card[]> = {
  pairs: ["KH", "QH"],
  solo: ["KC"],
  cutthroat: ["JS", "JD"],
};

export function QuickSeats({ seats, closed }: { seats: QuickSeat[]; closed: boolean }) {
  const games = [...new Set(seats.map(({ rules }) => rules.game))];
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
          <QueueButtons seats={seats.filter(({ rules }) => rules.game === game)} closed={closed} />
        </section>
      ))}
    </div>
  );
}

export function QueueButtons({
  seats,
  withFriend = false,
  closed = false,
  onQueued,
}: {
  seats: QuickSeat[];
  withFriend?: boolean;
  closed?: boolean;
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
        </ActionButton>
      ))}
    </div>
  );
}
