import type { Card, View } from "@/shared/api/schema.generated";
import { cardName, SUIT_NAMES } from "@/shared/cards/cards";
import { isPromoted, ofSuit, suitOf } from "@/shared/rules/deck";

/** The trick's first card, if it has been led and the player has yet to play to it. */
const leadToFollow = ({ trick, seat }: View) =>
  trick.some((play) => play.seat === seat) ? undefined : trick[0];

/** Whether the player is waiting to follow a lead, and this card will be legal. */
export function mayChooseAhead(view: View, card: Card): boolean {
  const { rules, phase, hand, legal } = view;
  const lead = leadToFollow(view);
  if (phase !== "play" || legal.length > 0 || !lead) return false;
  const following = ofSuit(rules, hand, suitOf(rules, lead.card));
  return following.length === 0 || following.includes(card);
}

/** Why the card can't be played now, or null if it can. */
export function whyUnplayable(view: View, card: Card): string | null {
  if (view.legal.includes(card)) return null;
  const { rules, phase, legal } = view;
  if (phase === "pass") return "Cards are played once the passing is over.";
  if (phase !== "play") return "Cards are played once everyone has bid.";
  const lead = leadToFollow(view);
  if (!legal[0] && (!lead || mayChooseAhead(view, card))) return "It's not your turn yet.";
  if (!lead && rules.low_club && view.tricks.length === 0) {
    return `You must lead the ${cardName(legal[0] as Card)}.`;
  }
  const deuce = isPromoted(rules, card) ? "That 2 is a trump. " : "";
  if (lead)
    return `${deuce}You hold ${SUIT_NAMES[suitOf(rules, lead.card)]}, so you must play one.`;
  return `${deuce}Spades aren't broken yet. Lead another suit.`;
}
