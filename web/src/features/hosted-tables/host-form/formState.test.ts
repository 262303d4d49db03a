import payouts from "@tests/web_fixtures/payouts.json";
import { expect, test } from "vitest";
import type { Prices } from "@/shared/api/schema.generated";
import { RULES } from "@/shared/rules/declarations.generated";
import { completeRules } from "@/shared/rules/ruleOptions";
import {
  DEFAULT_FORM,
  entryAndPayoutOf,
  type HostFormState,
  newTableOf,
  withRule,
} from "./formState";

test("a change of game keeps a chosen target, and sets aside a mode that the game lacks", () => {
  const chosen: HostFormState = { ...DEFAULT_FORM, rules: { mode: "whiz", target: 150 } };
  const cutthroat = withRule(chosen, "game", "cutthroat");
  expect(completeRules(cutthroat.rules)).toMatchObject({ mode: "standard", target: 150 });
  expect(completeRules(withRule(cutthroat, "game", "pairs").rules).mode).toBe("whiz");
});

test("a target that the host has not touched follows the game", () => {
  expect(completeRules(withRule(DEFAULT_FORM, "game", "cutthroat").rules).target).toBe(500);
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
