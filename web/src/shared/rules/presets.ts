import type { Rules } from "@/shared/api/schema.generated";
import { PRESETS } from "./declarations.generated";
import { changedRules } from "./ruleOptions";
import type { RuleValues } from "./ruleTypes";

export const haveSameRules = (one: RuleValues, other: RuleValues) =>
  JSON.stringify(changedRules(one)) === JSON.stringify(changedRules(other));

/** The preset from which these rules differ at most in the length of the game. */
export const presetOf = (rules: Rules) =>
  PRESETS.find(({ rules: its }) =>
    haveSameRules(its, { ...rules, target: its.target, hand_limit: its.hand_limit }),
  );
