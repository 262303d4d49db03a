import { expect, test } from "vitest";
import { PRESETS } from "./declarations.generated";
import { differencesInOneLine, differencesOf } from "./differences";
import { presetOf } from "./presets";
import { completeRules } from "./ruleOptions";
import type { RuleValues } from "./ruleTypes";

const names = (chosen: RuleValues) => differencesOf(completeRules(chosen)).map(({ name }) => name);

test("Classic differs in nothing", () => {
  expect(names({})).toEqual([]);
});

test("each changed rule is named, but not one with nothing to act on", () => {
  expect(names({ nil: false, nil_pass: 2, bag_rule: "five", losing_score: -200 })).toEqual([
    "No nil",
    "Five bags cost 50",
    "Ends at −200",
  ]);
});

test("a line for a tournament leaves out when a game would end", () => {
  const chosen = { target: 500, losing_score: -200, nil: false };
  expect(differencesInOneLine(chosen)).toContain("500");
  expect(differencesInOneLine(chosen, true)).toBe("No nil");
  expect(differencesInOneLine({ target: 500 }, true)).toBe("Pairs, by the usual rules");
});

test("a preset is recognised whatever its length, and not once a rule is changed", () => {
  for (const preset of PRESETS) {
    expect(presetOf({ ...preset.rules, target: 150 })).toBe(preset);
    expect(presetOf({ ...preset.rules, low_club: true })).toBeUndefined();
  }
});
