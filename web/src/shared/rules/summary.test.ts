import { expect, test } from "vitest";
import { game } from "@/shared/game/testBuilders";
import { completeRules } from "./ruleOptions";
import type { RuleValues } from "./ruleTypes";
import { summaryOf } from "./summary";

const summary = (chosen: RuleValues) =>
  summaryOf({ ...game().setup, rules: completeRules(chosen) }).join(", ");

test("a summary gives the numbers, then the switches, then the table's own settings", () => {
  expect(summary({ game: "pairs", mode: "jokers", target: 1000, hand_limit: 1 })).toBe(
    "To 1000, Up to 1 hand, Nil, No blind nil, 20 s a turn, Easy bots",
  );
});

test("the draft is mentioned only where there is one", () => {
  expect(summary({ game: "cutthroat" })).not.toContain("draft");
  expect(summary({ game: "cutthroat", players: 2 })).toContain("Blind nil, Closed draft");
  expect(summary({ game: "cutthroat", players: 2, open_draft: true })).toContain("Open draft");
});
