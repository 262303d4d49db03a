import type { Card, View } from "@/shared/api/schema.generated";
import { SUIT_NAMES, suitOf } from "@/shared/cards/cards";

/** Why the card can't be played now, or null if it can. */
export function whyUnplayable(view: View, card: Card): string | null {
  if (view.legal.includes(card)) return null;
  if (view.phase !== "play") return "Cards are played once everyone has bid.";
  if (view.legal.length === 0) return "It's not your turn yet.";
  const lead = view.trick[0];
  if (lead) return `You hold ${SUIT_NAMES[suitOf(lead.card)]}, so you must play one.`;
  return "Spades aren't broken yet. Lead another suit.";
}
