import { TRICKS_AMONG_THREE, TRICKS_IN_A_HAND } from "@/shared/api/constants.generated";
import type { Card, Preferences, Rules } from "@/shared/api/schema.generated";
import { ACE, cardName, isJoker, printedRank, printedSuit, type Suit } from "@/shared/cards/cards";
import { DECKS } from "./declarations.generated";
import type { DeckDeclaration } from "./ruleTypes";

// What a card counts as at a table, as in libs/spades_rules/deck.py.

function deckOf({ trumps = "usual", mode, players }: Rules): DeckDeclaration {
  if (trumps !== "usual") return DECKS[trumps];
  return DECKS[mode === "jokers" ? mode : players === 3 ? "three_players" : "standard"];
}

/** In the order from which they are shuffled. */
export const cardsOf = (rules: Rules) => deckOf(rules).cards.split(" ") as Card[];

export const tricksOf = ({ players }: Rules) =>
  players === 3 ? TRICKS_AMONG_THREE : TRICKS_IN_A_HAND;

/** Whether it is a deuce that this table has made a top trump. */
export const isPromoted = (rules: Rules, card: Card) =>
  !isJoker(card) && deckOf(rules).above_the_ace.includes(card);

export const suitOf = (rules: Rules, card: Card): Suit =>
  isPromoted(rules, card) ? "S" : printedSuit(card);

export function rankOf(rules: Rules, card: Card): number {
  const place = deckOf(rules).above_the_ace.indexOf(card);
  return place < 0 ? printedRank(card) : ACE + 1 + place;
}

export const topTrump = (rules: Rules): Card => deckOf(rules).above_the_ace.at(-1) ?? "AS";

export const ofSuit = (rules: Rules, cards: Card[], suit: Suit) =>
  cards.filter((card) => suitOf(rules, card) === suit);

/** As a screen reader says it. */
export const spokenName = (rules: Rules, card: Card) =>
  cardName(card) + (isPromoted(rules, card) ? " (trump)" : "");

/** Red and black suits alternate, so that neighbours are easy to tell apart. */
export function sortCards(rules: Rules, cards: Card[], order: Preferences["sort_order"]): Card[] {
  const suitPlace = (card: Card) => "DCHS".indexOf(suitOf(rules, card));
  const direction = order === "low_to_high" ? 1 : -1;
  return cards.toSorted(
    (a, b) => suitPlace(a) - suitPlace(b) || direction * (rankOf(rules, a) - rankOf(rules, b)),
  );
}
