import type { Card } from "@/shared/api/schema.generated";
import { cardName, isJoker, printedSuit, type Suit } from "./cards";
import { SUIT_SHAPES } from "./svgShapes";

export function SuitIcon({ suit }: { suit: Suit }) {
  return (
    <svg class="suit-icon" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={SUIT_SHAPES[suit]} />
    </svg>
  );
}

/** A card small enough to go in a line of text. */
export function InlineCard({ card }: { card: Card }) {
  return (
    <span class="inline-card" data-suit={printedSuit(card)} role="img" aria-label={cardName(card)}>
      {isJoker(card) ? card : card.charAt(0).replace("T", "10")}
      <SuitIcon suit={printedSuit(card)} />
    </span>
  );
}
