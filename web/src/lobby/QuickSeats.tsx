import type { Card, GameKind, QuickSeat } from "../api/generated";
import { CardFace } from "../cards/CardFace";
import { ActionButton } from "../ui/ActionButton";
import { Chips } from "../wallet/Amounts";
import { canPay } from "../wallet/wallet";
import { GAMES } from "../words/games";
import { shortFigure } from "../words/numbers";
import { takeTicket } from "./tickets";
import "./quick-seats.css";

const EMBLEMS: Record<GameKind, Card[]> = {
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
          <div class="quick-emblem" aria-hidden="true">
            {EMBLEMS[game].map((card) => (
              <CardFace key={card} card={card} />
            ))}
          </div>
          <h2>{GAMES[game].name}</h2>
          <p>{GAMES[game].pitch}</p>
          <Stakes seats={seats.filter(({ rules }) => rules.game === game)} closed={closed} />
        </section>
      ))}
    </div>
  );
}

export function Stakes({
  seats,
  withFriend = false,
  closed = false,
}: {
  seats: QuickSeat[];
  withFriend?: boolean;
  closed?: boolean;
}) {
  const sizesDiffer = new Set(seats.map(({ rules }) => rules.players)).size > 1;
  return (
    <div class="stakes">
      {seats.map(({ queue, rules, terms }) => (
        <ActionButton
          key={queue}
          class="stake"
          disabled={closed || !canPay(terms.entry)}
          action={() => takeTicket({ queue, with_friend: withFriend })}
        >
          <span class="spoken">{GAMES[rules.game].name}:</span>
          <small>{sizesDiffer ? `${rules.players} players` : "Entry"}</small>
          <Chips amount={terms.entry} short />
          <span class="stake-prize">Win {shortFigure(terms.payout)}</span>
        </ActionButton>
      ))}
    </div>
  );
}
