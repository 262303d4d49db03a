import { TRICKS_IN_A_HAND } from "@/shared/api/constants.generated";
import type { Bid, Card, View } from "@/shared/api/schema.generated";
import { ACE, cardName, KING, ofSuit, QUEEN, rankOf, suitOf } from "@/shared/cards/cards";
import { tricksBid } from "@/shared/game/sides";
import { plural } from "@/shared/text/format";

/** How far a bid may differ from `likelyTricks` before the player is asked to confirm it. */
const LEEWAY_TRICKS = 3;

/** The count that a beginner is taught: aces, guarded kings, guarded top spades and long spades. */
export function likelyTricks(hand: Card[]): number {
  const isWinner = (card: Card) => {
    const guards = ofSuit(hand, suitOf(card)).length - 1;
    const lowest = suitOf(card) === "S" ? QUEEN : KING;
    return rankOf(card) >= lowest && guards >= ACE - rankOf(card);
  };
  const spades = ofSuit(hand, "S");
  const longSpades = Math.min(spades.length - 3, spades.filter((card) => !isWinner(card)).length);
  return hand.filter(isWinner).length + Math.max(0, longSpades);
}

/** The legal bid nearest to `likelyTricks`. */
export function likelyBid(view: View): string | undefined {
  const aim = Math.max(1, likelyTricks(view.hand));
  const distance = (bid: string) => Math.abs(tricksBid(bid as Bid) - aim);
  return [...view.legal].sort((a, b) => distance(a) - distance(b))[0];
}

/** What the bid panel asks. Suicide's rule depends on the partner, so its question says it. */
export function bidQuestion(view: View): string {
  if (view.rules.mode !== "suicide") return "How many tricks will you take?";
  return view.legal.includes("nil") ? "Go nil, or bid 4 or more" : "Partner is nil: bid 4 or more";
}

/** How far the viewer is behind the leader, in a game where each seat scores alone. */
export function deficit({ seat, standing: { scores } }: View): number {
  return Math.max(...scores) - (scores[seat ?? 0] ?? 0);
}

/** A warning about an unlikely bid, or null if it is reasonable. */
export function bidWarning(view: View, bid: Bid): string | null {
  const likely = likelyTricks(view.hand);
  const worth = `Your hand looks good for about ${plural(likely, "trick")}.`;
  if (bid === "nil") {
    const top: Card = view.rules.mode === "jokers" ? "BJ" : "AS";
    if (view.hand.includes(top))
      return `You hold the ${cardName(top)}, which always takes a trick.`;
    return likely >= LEEWAY_TRICKS ? worth : null;
  }
  if (bid === likelyBid(view)) return null;
  const partner = view.rules.game === "pairs" ? view.bids[((view.seat ?? 0) + 2) % 4] : null;
  const contract = tricksBid(bid) + tricksBid(partner);
  if (contract > TRICKS_IN_A_HAND)
    return `Your team would need ${contract} tricks, and there are only 13.`;
  return Math.abs(tricksBid(bid) - likely) > LEEWAY_TRICKS ? worth : null;
}
