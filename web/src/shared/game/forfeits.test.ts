import { expect, test } from "vitest";
import type { GameKind } from "@/shared/api/schema.generated";
import { hasPartnerLeft, isDecided, leadersOf } from "./forfeits";
import { game, rules } from "./testBuilders";

function leftBy(gone: number[], kind: GameKind = "pairs", scores = [0, 0]) {
  const before = game({ rules: rules(kind), standing: { scores, bags: [] } });
  const seats = before.seats.map((seat, number) => ({ ...seat, forfeited: gone.includes(number) }));
  return { ...before, seats };
}

test("a game is decided only when every seat of every other side has forfeited", () => {
  const games = [leftBy([1]), leftBy([1, 3]), leftBy([1, 3], "solo"), leftBy([1, 2, 3], "solo")];
  expect(games.map(isDecided)).toEqual([false, true, false, true]);
});

test("the side that is left wins from behind, without its own forfeited seat", () => {
  expect(leadersOf(leftBy([1, 2, 3], "pairs", [-50, 200]))).toEqual([0]);
});

test("of the sides that are left, the highest scores win", () => {
  expect(leadersOf(leftBy([1], "solo", [40, 90, 40, 10]))).toEqual([0, 2]);
});

test("only in Pairs is the seat opposite a partner", () => {
  const games = [leftBy([2]), leftBy([1]), leftBy([2], "solo")];
  expect(games.map(hasPartnerLeft)).toEqual([true, false, false]);
});
