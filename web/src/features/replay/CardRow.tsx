import type { Card, Remark, Rules } from "@/shared/api/schema.generated";
import { CardFace } from "@/shared/cards/CardFace";
import { sortCards } from "@/shared/rules/deck";
import { preferences } from "@/shared/session/preferences";
import "./card-row.css";

/** Cards face up, overlapping to fit. With a `remark`, the played and better cards are marked. */
export function CardRow({
  rules,
  cards,
  remark,
}: {
  rules: Rules;
  cards: Card[];
  remark?: Remark;
}) {
  const markOf = (card: Card) =>
    card === remark?.better ? "better" : card === remark?.chose ? "chosen" : undefined;
  return (
    <div class="card-row">
      {sortCards(rules, cards, preferences.value.sort_order).map((card) => (
        <div key={card} data-mark={markOf(card)}>
          <CardFace card={card} rules={rules} />
        </div>
      ))}
    </div>
  );
}
