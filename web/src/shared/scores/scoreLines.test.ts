import cases from "@tests/web_fixtures/scores.json";
import { expect, test } from "vitest";
import type { Bid, Rules } from "@/shared/api/schema.generated";
import { contractOf } from "@/shared/game/sides";
import { rules, view } from "@/shared/game/testBuilders";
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
    contract_tricks: 6,
    contract_points: 40,
    overtrick_points: 2,
    nil_points: -200,
    bag_points: -100,
  };
  expect(scoreLines({ rules: rules(), score, bids: ["4", "blind"], tricks: [6, 1] })).toEqual([
    { text: "Made 4 × 10", points: 40 },
    { text: "2 over × 1", points: 2 },
    { text: "Blind nil failed", points: -200 },
    { text: "10 bags × 10", points: -100 },
  ]);
});

test("two nils that cancel out are still spelled out", () => {
  expect(
    scoreLines({ rules: rules(), score: NOTHING, bids: ["nil", "nil"], tricks: [0, 3] }),
  ).toEqual([{ text: "Nil made, Nil failed", points: 0 }]);
});

test("a hand that bids itself has one line", () => {
  const score = { ...NOTHING, contract_tricks: 7, contract_points: 70, points: 70 };
  expect(scoreLines({ rules: rules(), score, bids: [null, null], tricks: [4, 3] })).toEqual([
    { text: "7 tricks × 10", points: 70 },
  ]);
});

/** What a line's own words come to: "Missed 4 × 10" is −40, and "Nil made, Nil failed" is 0. */
function pointsInWords(text: string, nilPoints: number): number {
  if (text.includes(", for")) return text.endsWith("200") ? 200 : 0;
  const [, count, each] = text.match(/(\d+)\D*× (\d+)/) ?? [];
  if (count) return Number(count) * Number(each) * (/Missed|bag/.test(text) ? -1 : 1);
  const nils = text
    .split(", ")
    .map((nil) => (nil.startsWith("Blind") ? 2 : 1) * (nil.endsWith("failed") ? -1 : 1));
  return nilPoints * nils.reduce((sum, stakes) => sum + stakes);
}

test.each(cases)(
  "bids of $bids that took $tricks are explained as the server scored them",
  (hand) => {
    const { tricks, score } = hand;
    const [bids, played] = [hand.bids as Bid[], hand.rules as Rules];
    const lines = scoreLines({ rules: played, score, bids, tricks });
    expect(lines.reduce((sum, { points }) => sum + points, 0)).toBe(score.points);
    for (const { text, points } of lines) {
      expect(pointsInWords(text, played.nil_points ?? 100)).toBe(points);
    }
    const side = { index: 0, seats: [...bids.keys()], name: "", colour: 0 };
    expect(contractOf(view({ rules: played, bids, tricks_won: tricks }), side)).toEqual({
      bid: score.contract,
      taken: score.contract_tricks,
    });
  },
);
