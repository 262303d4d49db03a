import { expect, test } from "vitest";
import type { QuickSeat } from "@/shared/api/schema.generated";
import { soonestOf } from "./crowds";

const seat = (queue: string, players: number) => ({ queue, rules: { players } }) as QuickSeat;
const seats = [seat("pairs", 4), seat("solo", 4), seat("duel", 2)];
const soonest = (...crowds: [string, number, number][]) =>
  soonestOf(
    seats,
    crowds.map(([queue, waiting, playing]) => ({ queue, waiting, playing })),
  )?.queue;

test("the soonest game is where the fewest seats are left, and else where most are playing", () => {
  expect(soonest(["pairs", 2, 40], ["duel", 1, 0])).toBe("duel");
  expect(soonest(["pairs", 0, 40], ["solo", 1, 0])).toBe("solo");
  expect(soonest(["pairs", 0, 4], ["solo", 0, 8])).toBe("solo");
  expect(soonest(["too dear", 3, 0])).toBeUndefined();
});
