import type { Card, Remark } from "../api/generated";
import { CardFace } from "../cards/CardFace";
import { sorted } from "../cards/cards";
import { preferences } from "../player/preferences";
import "./card-row.css";

/** Cards face up, overlapping as much as they must to fit. A remark marks its two. */
export function CardRow({ cards, remark }: { cards: Card[]; remark?: Remark }) {
  const markOf = (card: Card) =>
    card === remark?.better ? "better" : card === remark?.chose ? "chosen" : undefined;
  return (
    <div class="card-row">
      {sorted(cards, preferences.value.sort_order).map((card) => (
        <div key={card} data-mark={markOf(card)}>
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}
