import type { Card, View } from "@/shared/api/schema.generated";
import { cardName, SUIT_NAMES } from "@/shared/cards/cards";
import { isPromoted, ofSuit, suitOf } from "@/shared/rules/deck";

/** Whether the trick has been led, the player has yet to play to it, and this card will be legal. */
export function mayChooseAhead(view: View, card: Card): boolean {
  const { rules, phase, trick, hand, seat, legal } = view;
  if (phase !== "play" || legal.length > 0 || !trick[0]) return false;
  if (trick.some((play) => play.seat === seat)) return false;
  const following = ofSuit(rules, hand, suitOf(rules, trick[0].card));
  return following.length === 0 || following.includes(card);
}

/** Why the card can't be played now, or null if it can. */
export function whyUnplayable(view: View, card: Card): string | null {
  if (view.legal.includes(card)) return null;
  const { rules, phase, legal } = view;
  if (phase === "pass") return "Cards are played once the passing is over.";
  if (phase !== "play") return "Cards are played once everyone has bid.";
  const lead = view.trick[0];
  const isStillToPlay = lead && !view.trick.some(({ seat }) => seat === view.seat);
  if (!legal[0] && (!isStillToPlay || mayChooseAhead(view, card))) return "It's not your turn yet.";
  if (!lead && rules.low_club && view.tricks.length === 0) {
    return `You must lead the ${cardName(legal[0] as Card)}.`;
  }
  const deuce = isPromoted(rules, card) ? "That 2 is a trump. " : "";
  if (lead)
    return `${deuce}You hold ${SUIT_NAMES[suitOf(rules, lead.card)]}, so you must play one.`;
  return `${deuce}Spades aren't broken yet. Lead another suit.`;
}
