import type { Card } from "@/shared/api/schema.generated";

/** With more in one row on a phone, a card's visible strip is narrower than a fingertip. */
const MOST_IN_A_NARROW_ROW = 8;

export interface Slot {
  /** Counted from the front. */
  row: number;
  /** In cards, from the middle of the row. */
  offset: number;
  /** The length of the longest row, which sets the spacing of both. */
  span: number;
}

/** How many of a sorted hand go in a phone's back row. Suits stay whole where both rows allow. */
export function backRowLength(suits: string[]): number {
  const count = suits.length;
  if (count <= MOST_IN_A_NARROW_ROW) return 0;
  const longerRow = (cut: number) => Math.max(cut, count - cut);
  // Three players hold seventeen.
  const most = Math.max(MOST_IN_A_NARROW_ROW, Math.ceil(count / 2));
  const betweenSuits = [...suits.keys()]
    .filter((cut) => suits[cut] !== suits[cut - 1] && longerRow(cut) <= most)
    .sort((a, b) => longerRow(a) - longerRow(b));
  return betweenSuits[0] ?? Math.ceil(count / 2);
}

export function slotOf(index: number, count: number, behind: number): Slot {
  if (index < behind) return { row: 1, offset: index - (behind - 1) / 2, span: behind };
  const inFront = count - behind;
  return { row: 0, offset: index - behind - (inFront - 1) / 2, span: Math.max(behind, inFront) };
}

/** Where the card that was last tapped lay, so that it flies to the trick from there. */
export const playedCardOrigin = new Map<Card, { "--x": string; "--y": string }>();
