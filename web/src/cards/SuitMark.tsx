import type { Card } from "../api/generated";
import { cardName, isJoker, type Suit, suitOf } from "./cards";
import { SUIT_SHAPES } from "./shapes";

export function SuitMark({ suit }: { suit: Suit }) {
  return (
    <svg class="suit-mark" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={SUIT_SHAPES[suit]} />
    </svg>
  );
}

/** A card at the size of a word. */
export function CardToken({ card }: { card: Card }) {
  return (
    <span class="card-token" data-suit={suitOf(card)} role="img" aria-label={cardName(card)}>
      {isJoker(card) ? card : card.charAt(0).replace("T", "10")}
      <SuitMark suit={suitOf(card)} />
    </span>
  );
}
