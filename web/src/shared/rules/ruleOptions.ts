import type { Rules } from "@/shared/api/schema.generated";
import { RULES } from "./declarations.generated";
import type { Rule, RuleKey, RuleValue, RuleValues } from "./ruleTypes";

// Reads the declarations of `Rules` in libs/spades_rules/rules.py, as `Rules.of` does.

export const ruleFor = (key: RuleKey) => RULES.find((rule) => rule.key === key) as Rule;

export function defaultOf(rule: Rule, rules: RuleValues): RuleValue {
  return rule.default_by_game[rules.game as Rules["game"]] ?? rule.default;
}

export function allows(rule: Rule, value: RuleValue, rules: RuleValues): boolean {
  if (value === defaultOf(rule, rules)) return true;
  return rule.only.every(
    ({ where, values }) => (values && !values.includes(value)) || holds(where, rules),
  );
}

/** Whether the rule has anything to act on, as passing for nil has not where nil is off. */
export const acts = (rule: Rule, rules: RuleValues) => holds(rule.acts_if, rules);

function holds(condition: Rule["acts_if"], rules: RuleValues): boolean {
  return Object.entries(condition).every(([key, wanted]) =>
    wanted.includes(rules[key as RuleKey] ?? null),
  );
}

/** The values that a table with these rules may have. A range is represented by its two ends. */
export function offeredValues(rule: Rule, rules: RuleValues): RuleValue[] {
  return valuesOf(rule).filter((value) => allows(rule, value, rules));
}

/** Whether the host has a choice. */
export const isOffered = (rule: Rule, rules: RuleValues) => offeredValues(rule, rules).length > 1;

/** Every rule's value: the chosen one where the table may have it, and otherwise the default. */
export function completeRules(chosen: RuleValues): Rules {
  const rules: RuleValues = {};
  for (const rule of RULES) {
    const value = chosen[rule.key];
    rules[rule.key] = value != null && allows(rule, value, rules) ? value : defaultOf(rule, rules);
  }
  return rules as Rules;
}

/** What a request needs to say. An older server may not know a rule, so defaults are left out. */
export function changedRules(chosen: RuleValues): Partial<Rules> & Pick<Rules, "game"> {
  const rules = completeRules(chosen);
  const changed = RULES.filter(
    (rule) => rules[rule.key] !== defaultOf(rule, rules) && acts(rule, rules),
  );
  return { ...Object.fromEntries(changed.map(({ key }) => [key, rules[key]])), game: rules.game };
}

export const hasHouseRules = (rules: Rules) =>
  RULES.some((rule) => rule.section && rule.key in changedRules(rules));

function valuesOf(rule: Rule): RuleValue[] {
  if (rule.kind === "choice") return rule.options.map(({ value }) => value);
  return rule.kind === "switch" ? [false, true] : [rule.lowest, rule.highest];
}
