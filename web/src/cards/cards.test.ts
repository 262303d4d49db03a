import { expect, test } from "vitest";
import { cards } from "../game/positions";
import { sorted } from "./cards";
import { PIP_SPOTS } from "./shapes";

test("suits alternate in colour, and jokers are the top spades", () => {
  const hand = cards("BJ AS 2H TC LJ 9C KD");
  expect(sorted(hand, "low_to_high")).toEqual(cards("KD 9C TC 2H AS LJ BJ"));
  expect(sorted(hand, "high_to_low")).toEqual(cards("KD TC 9C 2H BJ LJ AS"));
});

test("each numbered card has as many pips as its rank", () => {
  expect(Object.values(PIP_SPOTS).map((spots) => spots.length)).toEqual([
    2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
});
