import type { Bid, Card, Rules, View } from "@/shared/api/schema.generated";
import { cardName } from "@/shared/cards/cards";
import { isNil, partnerOf, tricksBid } from "@/shared/game/sides";
import { cardsOf, ofSuit, rankOf, suitOf, topTrump, tricksOf } from "@/shared/rules/deck";
import { plural } from "@/shared/text/format";

/** How far a bid may differ from `likelyTricks` before the player is asked to confirm it. */
const LEEWAY_TRICKS = 3;

/** The count that a beginner is taught: aces, guarded kings, guarded top spades and long spades. */
export function likelyTricks(rules: Rules, hand: Card[]): number {
  const deck = cardsOf(rules);
  // Among three, suits go round once more.
  const rounds = rules.players === 3 ? 3 : 2;
  const isWinner = (card: Card) => {
    const suit = suitOf(rules, card);
    const guards = ofSuit(rules, hand, suit).length - 1;
    const above = ofSuit(rules, deck, suit).filter((it) => rankOf(rules, it) > rankOf(rules, card));
    return above.length < rounds + (suit === "S" ? 1 : 0) && guards >= above.length;
  };
  const spades = ofSuit(rules, hand, "S");
  const fairShare = Math.round(ofSuit(rules, deck, "S").length / (rules.players === 3 ? 3 : 4));
  const small = spades.filter((card) => !isWinner(card)).length;
  return hand.filter(isWinner).length + Math.max(0, Math.min(spades.length - fairShare, small));
}

/** The legal bid nearest to `likelyTricks`. */
export function likelyBid(view: View): string | undefined {
  const aim = Math.max(1, likelyTricks(view.rules, view.hand));
  const distance = (bid: string) => Math.abs(tricksBid(bid as Bid) - aim);
  return [...view.legal].sort((a, b) => distance(a) - distance(b))[0];
}

/** What the bid panel asks. Suicide's rule depends on the partner, so its question says it. */
export function bidQuestion(view: View): string {
  const least = view.legal.find((bid) => bid !== "nil");
  if (view.rules.board && least !== "1") return `Board: bid ${least} or more`;
  if (view.rules.mode !== "suicide") return "How many tricks will you take?";
  return view.legal.includes("nil") ? "Go nil, or bid 4 or more" : "Partner is nil: bid 4 or more";
}

/** How far the viewer is behind the leader, in a game where each seat scores alone. */
export function deficit({ seat, standing: { scores } }: View): number {
  return Math.max(...scores) - (scores[seat ?? 0] ?? 0);
}

/** A warning about an unlikely bid, or null if it is reasonable. */
export function bidWarning(view: View, bid: Bid): string | null {
  const likely = likelyTricks(view.rules, view.hand);
  const worth = likely
    ? `Your hand looks good for about ${plural(likely, "trick")}.`
    : "Your hand may well take no trick.";
  if (bid === "nil") {
    const top = topTrump(view.rules);
    const passed = isNil(view.bids[partnerOf(view.seat ?? 0)]) ? 0 : (view.rules.nil_pass ?? 0);
    if (view.hand.includes(top) && !passed)
      return `You hold the ${cardName(top)}, which always takes a trick.`;
    return likely >= LEEWAY_TRICKS + passed ? worth : null;
  }
  if (bid === likelyBid(view)) return null;
  const partner = view.rules.game === "pairs" ? view.bids[partnerOf(view.seat ?? 0)] : null;
  const contract = tricksBid(bid) + tricksBid(partner);
  if (contract > tricksOf(view.rules))
    return `Your team would need ${contract} tricks, and there are only 13.`;
  return Math.abs(tricksBid(bid) - likely) > LEEWAY_TRICKS ? worth : null;
}
