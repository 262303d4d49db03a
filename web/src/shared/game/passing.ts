import type { Card, View } from "@/shared/api/schema.generated";
import { isNil, partnerOf } from "./sides";

/** How many cards the seat passes in this hand, once the bids are in. */
export function cardsToPass({ rules, bids }: View, seat: number): number {
  const nil = [bids[seat], bids[partnerOf(seat)]].find(isNil);
  return (nil === "blind" ? rules.blind_pass : rules.nil_pass) ?? 0;
}

/** The cards that this seat has passed, as far as the viewer knows them. */
export const passedBy = ({ passes = [] }: View, seat: number): Card[] =>
  passes.flatMap((each) => (each.seat === seat && each.card ? [each.card] : []));

/** What the viewer's partner has passed to them. */
export const receivedCards = (view: View) =>
  view.seat === null ? [] : passedBy(view, partnerOf(view.seat));
