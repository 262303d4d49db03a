import cases from "@tests/web_fixtures/scores.json";
import { expect, test } from "vitest";
import type { Bid } from "@/shared/api/schema.generated";
import { contractOf } from "@/shared/game/sides";
import { view } from "@/shared/game/testBuilders";
import { scoreLines } from "./scoreLines";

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
  expect(scoreLines(score, ["4", "blind"], [6, 1])).toEqual([
    { text: "Made 4 × 10", points: 40 },
    { text: "2 over × 1", points: 2 },
    { text: "Blind nil failed", points: -200 },
    { text: "Bag penalty", points: -100 },
  ]);
});

test("two nils that cancel out are still spelled out", () => {
  expect(scoreLines(NOTHING, ["nil", "nil"], [0, 3])).toEqual([
    { text: "Nil made, Nil failed", points: 0 },
  ]);
});

/** What a line's own words come to: "Missed 4 × 10" is −40, and "Nil made, Nil failed" is 0. */
function pointsInWords(text: string): number {
  if (text === "Bag penalty") return -100;
  const [, count, each] = text.match(/(\d+)\D*× (\d+)/) ?? [];
  if (count) return Number(count) * Number(each) * (text.startsWith("Missed") ? -1 : 1);
  const nils = text
    .split(", ")
    .map((nil) => (nil.startsWith("Blind") ? 200 : 100) * (nil.endsWith("failed") ? -1 : 1));
  return nils.reduce((sum, points) => sum + points);
}

test.each(cases)(
  "bids of $bids that took $tricks are explained as the server scored them",
  (hand) => {
    const { tricks, score } = hand;
    const bids = hand.bids as Bid[];
    const lines = scoreLines(score, bids, tricks);
    expect(lines.reduce((sum, { points }) => sum + points, 0)).toBe(score.points);
    for (const { text, points } of lines) {
      // One hand can bring two penalties, which share a line.
      expect(
        [1, ...(text === "Bag penalty" ? [2] : [])].map((times) => times * pointsInWords(text)),
      ).toContain(points);
    }
    const side = { index: 0, seats: [...bids.keys()], name: "", colour: 0 };
    expect(contractOf(view({ bids, tricks_won: tricks }), side)).toEqual({
      bid: score.contract,
      taken: score.contract_tricks,
    });
  },
);
