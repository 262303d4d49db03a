import { expect, test } from "vitest";
import { cards } from "@/shared/game/testBuilders";
import { sortCards } from "./cards";
import { PIP_SPOTS } from "./svgShapes";

test("suits alternate in colour, and jokers are the top spades", () => {
  const hand = cards("BJ AS 2H TC LJ 9C KD");
  expect(sortCards(hand, "low_to_high")).toEqual(cards("KD 9C TC 2H AS LJ BJ"));
  expect(sortCards(hand, "high_to_low")).toEqual(cards("KD TC 9C 2H BJ LJ AS"));
});

test("each numbered card has as many pips as its rank", () => {
  expect(Object.values(PIP_SPOTS).map((spots) => spots.length)).toEqual([
    2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
});
