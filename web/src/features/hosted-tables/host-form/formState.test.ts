import payouts from "@tests/web_fixtures/payouts.json";
import { expect, test } from "vitest";
import type { Prices } from "@/shared/api/schema.generated";
import { RULES } from "@/shared/rules/declarations.generated";
import { completeRules } from "@/shared/rules/ruleOptions";
import { DEFAULT_FORM, entryAndPayoutOf, type HostFormState, newTableOf } from "./formState";

test("a chosen target outlasts a change of game, and an untouched one follows it", () => {
  const chosen = { game: "cutthroat", mode: "whiz", target: 150 };
  expect(completeRules(chosen)).toMatchObject({ mode: "standard", target: 150 });
  expect(completeRules({ game: "cutthroat" }).target).toBe(500);
});

test("a house rule that the game lacks, or that has nothing to act on, is not sent", () => {
  const rules = { game: "solo", board: true, nil: false, nil_points: 50, low_club: true };
  const table = newTableOf({ ...DEFAULT_FORM, rules });
  expect(RULES.map(({ key }) => key).filter((key) => key in table)).toEqual([
    "game",
    "nil",
    "low_club",
  ]);
});

test("a choice that is no longer offered is not sent", () => {
  const table = newTableOf({
    ...DEFAULT_FORM,
    rules: {
      mode: "mirror",
      nil: false,
      blind_nil: true,
      open_draft: true,
      target: 200,
      hand_limit: 9,
    },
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

test.each<[Partial<HostFormState>, number]>([
  [{ clock: 300, private: true }, 300],
  [{ clock: 300 }, 15],
  [{ clock: 60, private: true, entry: 500 }, 15],
  [{ clock: 0 }, 0],
  [{ clock: 0, entry: "all_in" }, 15],
])("the plan %j has %i seconds a turn", (choices, seconds) => {
  expect(newTableOf({ ...DEFAULT_FORM, ...choices }).turn_seconds).toBe(seconds);
});

test("hints are sent only for a free table", () => {
  const hintsAt = (entry: number) => newTableOf({ ...DEFAULT_FORM, hints: true, entry }).hints;
  expect([hintsAt(0), hintsAt(500)]).toEqual([true, undefined]);
});

test("all-in stakes the whole balance, and rounds the payout down", () => {
  const prices = { all_in_most_chips: 1e12, all_in_share_percent: 5 } as Prices;
  expect(entryAndPayoutOf({ ...DEFAULT_FORM, entry: "all_in" }, prices, 6_000_001)).toEqual({
    entry: 6_000_001,
    payout: 11_400_001,
  });
});

test.each(payouts.flatMap(({ prices, tables }) => tables.map((table) => ({ prices, ...table }))))(
  "$chosen at an entry of $entry, with $chips chips, shows the server's terms",
  ({ prices, chosen, entry, chips, terms }) => {
    const form = { ...DEFAULT_FORM, rules: chosen, entry } as HostFormState;
    expect(entryAndPayoutOf(form, prices as Prices, chips)).toEqual({
      entry: terms.entry,
      payout: terms.payout,
    });
  },
);

test("a rule that has its default is not sent", () => {
  const table = newTableOf({
    ...DEFAULT_FORM,
    rules: { game: "cutthroat", target: 500, players: 2 },
  });
  expect(RULES.map(({ key }) => key).filter((key) => key in table)).toEqual(["game", "players"]);
});
