import type { Card, Preferences } from "@/shared/api/schema.generated";

export type Suit = "C" | "D" | "H" | "S";

export const SUIT_NAMES: Record<Suit, string> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

const RANKS = "23456789TJQKA";
const JOKER_RANKS: Partial<Record<Card, number>> = { LJ: 15, BJ: 16 };
const RANK_NAMES = ["jack", "queen", "king", "ace", "little joker", "big joker"];

export const [JACK, QUEEN, KING, ACE] = [11, 12, 13, 14];

export const isJoker = (card: Card) => card in JOKER_RANKS;

export const suitOf = (card: Card) => (isJoker(card) ? "S" : card[1]) as Suit;

/** From 2 to the ace's 14; the jokers are above. */
export const rankOf = (card: Card) => JOKER_RANKS[card] ?? RANKS.indexOf(card.charAt(0)) + 2;

export const ofSuit = (cards: Card[], suit: Suit) => cards.filter((card) => suitOf(card) === suit);

export function cardName(card: Card): string {
  const rank = RANK_NAMES[rankOf(card) - JACK] ?? String(rankOf(card));
  return isJoker(card) ? rank : `${rank} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** Red and black suits alternate, so that neighbours are easy to tell apart. */
export function sortCards(cards: Card[], order: Preferences["sort_order"]): Card[] {
  const suitPlace = (card: Card) => "DCHS".indexOf(suitOf(card));
  const direction = order === "low_to_high" ? 1 : -1;
  return [...cards].sort(
    (a, b) => suitPlace(a) - suitPlace(b) || direction * (rankOf(a) - rankOf(b)),
  );
}
