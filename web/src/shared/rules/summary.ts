import type { Rules, Setup } from "@/shared/api/schema.generated";
import { plural } from "@/shared/text/format";
import { LEVELS, turnLength } from "@/shared/text/gameLabels";
import { RULES } from "./declarations.generated";
import { acts, completeRules, defaultOf, isOffered } from "./ruleOptions";
import type { Rule } from "./ruleTypes";

/** Every setting that the game's name and the entry don't already give. */
export function summaryOf(setup: Setup): string[] {
  // The server may leave out a rule that has its default.
  const rules = { ...completeRules(setup.rules), ...setup.rules };
  const numbersFirst = [...RULES].sort(
    (a, b) => Number(b.kind === "range") - Number(a.kind === "range"),
  );
  return [
    ...numbersFirst.map((rule) => ruleInWords(rule, rules)).filter(Boolean),
    ...settingsOf(setup),
  ];
}

/** Those that are no rule of the game. */
export function settingsOf(setup: Setup) {
  const { turn_seconds, bot_level, hints, private: isPrivate } = setup;
  return [
    turn_seconds ? `${turnLength(turn_seconds)} a turn` : "No clock",
    ...(hints ? ["Hints allowed"] : []),
    `${LEVELS[bot_level].name} bots`,
    ...(isPrivate ? ["Private"] : []),
  ];
}

function ruleInWords(rule: Rule, rules: Rules): string {
  const value = rules[rule.key];
  const isShown = {
    always: true,
    if_offered: isOffered(rule, rules),
    if_changed: value !== defaultOf(rule, rules),
  }[rule.in_summary];
  if (!isShown || value === null || !acts(rule, rules)) return "";
  switch (rule.kind) {
    case "choice":
      return rule.options.find((option) => option.value === value)?.summary ?? "";
    case "switch":
      return value ? rule.label : rule.summary_off;
    case "range":
      return rule.summary.replace(
        "{}",
        rule.unit ? plural(Number(value), rule.unit) : `${value}`.replace("-", "−"),
      );
  }
}
