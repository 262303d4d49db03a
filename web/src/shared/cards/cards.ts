import type { Card } from "@/shared/api/schema.generated";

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

const JACK = 11;
export const [QUEEN, KING, ACE] = [12, 13, 14];

export const isJoker = (card: Card) => card in JOKER_RANKS;

export const printedSuit = (card: Card) => (isJoker(card) ? "S" : card[1]) as Suit;

/** From 2 to the ace's 14; the jokers are above. */
export const printedRank = (card: Card) => JOKER_RANKS[card] ?? RANKS.indexOf(card.charAt(0)) + 2;

export function cardName(card: Card): string {
  const rank = RANK_NAMES[printedRank(card) - JACK] ?? String(printedRank(card));
  return isJoker(card) ? rank : `${rank} of ${SUIT_NAMES[printedSuit(card)]}`;
}
