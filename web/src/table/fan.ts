import type { Card } from "../api/generated";

/** More than this in one row of a phone, and a card's visible strip is narrower than a fingertip. */
const MOST_IN_A_NARROW_ROW = 8;

export interface Slot {
  /** Counted from the front. */
  row: number;
  /** In cards, from the middle of the row. */
  offset: number;
  /** The length of the longest row, which sets the spacing of both. */
  span: number;
}

export function slotOf(index: number, count: number, isNarrow: boolean): Slot {
  const behind = isNarrow && count > MOST_IN_A_NARROW_ROW ? Math.ceil(count / 2) : 0;
  if (index < behind) return { row: 1, offset: index - (behind - 1) / 2, span: behind };
  const inFront = count - behind;
  return { row: 0, offset: index - behind - (inFront - 1) / 2, span: Math.max(behind, inFront) };
}

/** Where the card that was last tapped lay, so that it flies to the trick from there. */
export const leftHandAt = new Map<Card, { "--x": string; "--y": string }>();
