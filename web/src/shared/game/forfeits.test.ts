import cases from "@tests/web_fixtures/forfeits.json";
import { expect, test } from "vitest";
import type { GameKind, Rules } from "@/shared/api/schema.generated";
import { hasPartnerLeft, isDecided, leadersOf } from "./forfeits";
import { game, rules } from "./testBuilders";

function leftBy(gone: number[], kind: GameKind = "pairs") {
  const before = game({ rules: rules(kind) });
  const seats = before.seats.map((seat, number) => ({ ...seat, forfeited: gone.includes(number) }));
  return { ...before, seats };
}

test("a game is decided only when every seat of every other side has forfeited", () => {
  const games = [leftBy([1]), leftBy([1, 3]), leftBy([1, 3], "solo"), leftBy([1, 2, 3], "solo")];
  expect(games.map(isDecided)).toEqual([false, true, false, true]);
});

test("the leaders are those whom the server would pay", () => {
  for (const { rules, scores, gone, winners } of cases) {
    const whole = game({ rules: rules as Rules, standing: { scores, bags: [] } });
    const seats = whole.seats
      .slice(0, rules.players)
      .map((seat, number) => ({ ...seat, forfeited: (gone as number[]).includes(number) }));
    expect(leadersOf({ ...whole, seats }).sort()).toEqual(winners);
  }
});

test("only in Pairs is the seat opposite a partner", () => {
  const games = [leftBy([2]), leftBy([1]), leftBy([2], "solo")];
  expect(games.map(hasPartnerLeft)).toEqual([true, false, false]);
});
