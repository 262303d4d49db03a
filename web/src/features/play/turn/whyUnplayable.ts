import type { Card, View } from "@/shared/api/schema.generated";
import { cardName, SUIT_NAMES } from "@/shared/cards/cards";
import { isPromoted, suitOf } from "@/shared/rules/deck";

/** Why the card can't be played now, or null if it can. */
export function whyUnplayable(view: View, card: Card): string | null {
  if (view.legal.includes(card)) return null;
  const { rules, phase, legal } = view;
  if (phase === "pass") return "Cards are played once the passing is over.";
  if (phase !== "play") return "Cards are played once everyone has bid.";
  if (!legal[0]) return "It's not your turn yet.";
  const lead = view.trick[0];
  if (!lead && rules.low_club && view.tricks.length === 0) {
    return `You must lead the ${cardName(legal[0] as Card)}.`;
  }
  const deuce = isPromoted(rules, card) ? "That 2 is a trump. " : "";
  if (lead)
    return `${deuce}You hold ${SUIT_NAMES[suitOf(rules, lead.card)]}, so you must play one.`;
  return `${deuce}Spades aren't broken yet. Lead another suit.`;
}
