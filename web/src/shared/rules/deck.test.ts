import cases from "@tests/web_fixtures/decks.json";
import { expect, test } from "vitest";
import type { Rules } from "@/shared/api/schema.generated";
import type { Suit } from "@/shared/cards/cards";
import { cards, rules } from "@/shared/game/testBuilders";
import { cardsOf, ofSuit, sortCards, spokenName } from "./deck";

test.each(cases)("$rules has the server's cards, suits and ranks", (example) => {
  const table = example.rules as Rules;
  const ranked = sortCards(table, cardsOf(table), "low_to_high");
  expect(cardsOf(table).join(" ")).toBe(example.cards);
  for (const [suit, wanted] of Object.entries(example.by_suit)) {
    expect(ofSuit(table, ranked, suit as Suit).join(" ")).toBe(wanted);
  }
});

test("suits alternate in colour, and a promoted deuce goes with the trumps", () => {
  const hand = cards("2D AS 3H KC 9D 3S");
  expect(sortCards(rules(), hand, "high_to_low")).toEqual(cards("9D 2D KC 3H AS 3S"));
  const deuces: Rules = { ...rules(), trumps: "deuces" };
  expect(sortCards(deuces, hand, "low_to_high")).toEqual(cards("9D KC 3H 3S AS 2D"));
  expect(spokenName(deuces, "2D")).toBe("2 of diamonds (trump)");
});
