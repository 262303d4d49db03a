import type { Rules } from "@/shared/api/schema.generated";
import { formatNumber, plural } from "@/shared/text/format";
import { RULES } from "./declarations.generated";
import { acts, completeRules, isOffered } from "./ruleOptions";
import type { Rule, RuleKey, RuleValue, RuleValues } from "./ruleTypes";

export interface Difference {
  name: string;
  /** To go before `text`, where the name would only repeat it. */
  heading?: string;
  /** A full sentence, or empty where the name says it all. */
  text: string;
}

/** How a table differs from Classic, in the words of each rule's declaration. */
export function differencesOf(played: Rules): Difference[] {
  const [rules, classic] = [completeRules(played), completeRules({})];
  return RULES.filter(
    (rule) => rules[rule.key] !== classic[rule.key] && acts(rule, rules) && isNews(rule, rules),
  ).map((rule) => inWords(rule, rules[rule.key] ?? null));
}

/** What a game always has, as Cutthroat has blind nil, is told with the game. */
const isNews = (rule: Rule, rules: Rules) => rule.kind !== "switch" || isOffered(rule, rules);

function inWords(rule: Rule, value: RuleValue): Difference {
  const sentence = (note: string) => note.replace(/[^.]$/, "$&.");
  switch (rule.kind) {
    case "choice": {
      const option = rule.options.find((each) => each.value === value);
      const { summary = "", name = "", note = "" } = option ?? {};
      return { name: summary || name, heading: summary && rule.label, text: sentence(note) };
    }
    case "switch":
      return value
        ? { name: rule.label, text: sentence(rule.note) }
        : { name: rule.summary_off, text: "" };
    case "range": {
      const amount = rule.unit ? plural(Number(value), rule.unit) : formatNumber(Number(value));
      return { name: rule.summary.replace("{}", amount), text: sentence(rule.note) };
    }
  }
}

/** The rules that say when a game ends, which a tournament's number of hands replaces. */
export const LENGTH_KEYS: RuleKey[] = ["target", "hand_limit", "losing_score"];

/** With those as in Classic, so that they show as no difference. */
export function withoutLength(rules: Rules): Rules {
  const classic = completeRules({});
  return { ...rules, ...Object.fromEntries(LENGTH_KEYS.map((key) => [key, classic[key]])) };
}

export function differencesInOneLine(chosen: RuleValues, ignoresLength = false): string {
  const rules = completeRules(chosen);
  const names = differencesOf(ignoresLength ? withoutLength(rules) : rules).map(({ name }) => name);
  return names.join(" · ") || "Pairs, by the usual rules";
}
