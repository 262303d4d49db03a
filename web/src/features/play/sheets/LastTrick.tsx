import type { Seat, View } from "@/shared/api/schema.generated";
import { CardFace } from "@/shared/cards/CardFace";
import { nameOf } from "@/shared/game/sides";
import "./last-trick.css";

export function LastTrick({ view, seats }: { view: View; seats: Seat[] }) {
  const trick = view.tricks.at(-1);
  if (!trick) return <p class="muted">No trick has been played in this hand yet.</p>;
  return (
    <ol class="last-trick">
      {trick.plays.map(({ seat, card }, order) => (
        <li key={card} data-wins={seat === trick.winner}>
          <CardFace card={card} rules={view.rules} />
          <bdi>{nameOf(view, seats, seat)}</bdi>
          <small>
            {[order === 0 && "led", seat === trick.winner && "took it"].filter(Boolean).join(", ")}
          </small>
        </li>
      ))}
    </ol>
  );
}
