import { expect, test } from "vitest";
import { cardName } from "./cards";

test("a card is named as people say it", () => {
  expect([cardName("TH"), cardName("QS"), cardName("BJ")]).toEqual([
    "10 of hearts",
    "queen of spades",
    "big joker",
  ]);
});
