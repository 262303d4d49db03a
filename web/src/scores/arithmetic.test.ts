import { expect, test } from "vitest";
import { arithmetic } from "./arithmetic";

const NOTHING = {
  contract: 0,
  contract_tricks: 0,
  new_bags: 0,
  contract_points: 0,
  overtrick_points: 0,
  nil_points: 0,
  bag_points: 0,
  points: 0,
  bags: 0,
};

test("every part of a score gets its own line", () => {
  const score = {
    ...NOTHING,
    contract: 4,
    contract_points: 40,
    overtrick_points: 2,
    nil_points: -200,
    bag_points: -100,
  };
  expect(arithmetic(score, ["4", "blind"], [6, 1])).toEqual([
    { text: "Made 4 × 10", points: 40 },
    { text: "2 over × 1", points: 2 },
    { text: "Blind nil failed", points: -200 },
    { text: "Bag penalty", points: -100 },
  ]);
});

test("two nils that cancel out are still spelled out", () => {
  expect(arithmetic(NOTHING, ["nil", "nil"], [0, 3])).toEqual([
    { text: "Nil made, Nil failed", points: 0 },
  ]);
});
