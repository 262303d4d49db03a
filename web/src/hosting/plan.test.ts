import { expect, test } from "vitest";
import type { Prices } from "../api/generated";
import { type Plan, stakesOf, tableFor, USUAL_PLAN, withGame } from "./plan";

test("a change of game drops a mode that it lacks, and brings its own target", () => {
  expect(withGame({ ...USUAL_PLAN, mode: "whiz" }, "cutthroat")).toMatchObject({
    mode: "standard",
    target: 500,
  });
});

test("a choice that is no longer offered is not sent", () => {
  const table = tableFor({
    ...USUAL_PLAN,
    mode: "mirror",
    nil: false,
    blind_nil: true,
    open_draft: true,
    entry: 500,
  });
  expect(Object.keys(table).sort()).toEqual([
    "entry",
    "game",
    "hand_limit",
    "mode",
    "private",
    "target",
    "turn_seconds",
  ]);
});

test.each<[Partial<Plan>, number]>([
  [{ clock: 300, private: true }, 300],
  [{ clock: 300 }, 15],
  [{ clock: 60, private: true, entry: 500 }, 15],
  [{ clock: 0 }, 0],
  [{ clock: 0, entry: "all_in" }, 15],
])("the plan %j has %i seconds a turn", (choices, seconds) => {
  expect(tableFor({ ...USUAL_PLAN, ...choices }).turn_seconds).toBe(seconds);
});

test("hints are sent only for a free table", () => {
  const hintsAt = (entry: number) => tableFor({ ...USUAL_PLAN, hints: true, entry }).hints;
  expect([hintsAt(0), hintsAt(500)]).toEqual([true, undefined]);
});

test("all-in stakes the whole balance, and rounds the payout down", () => {
  const prices = { all_in_most_chips: 1e12, all_in_share_percent: 5 } as Prices;
  expect(stakesOf({ ...USUAL_PLAN, entry: "all_in" }, prices, 6_000_001)).toEqual({
    entry: 6_000_001,
    payout: 11_400_001,
  });
});
