import {
  DEFAULT_TURN_SECONDS,
  LONG_TURNS_SECONDS,
  NO_CLOCK,
} from "@/shared/api/constants.generated";
import type { Level, NewTable, Prices } from "@/shared/api/schema.generated";
import { RULES } from "@/shared/rules/declarations.generated";
import { completeRules, defaultOf } from "@/shared/rules/ruleOptions";
import type { RuleKey, RuleValue, RuleValues } from "@/shared/rules/ruleTypes";

/** What the host has chosen. A choice is kept while its field is hidden, but is not sent. */
export interface HostFormState {
  rules: RuleValues;
  turn_seconds: number;
  /** With "usual", a turn lasts `turn_seconds`. */
  clock: "usual" | number;
  entry: number | "all_in";
  private: boolean;
  bot_level: Level;
  hints: boolean;
}

export const DEFAULT_FORM: HostFormState = {
  rules: {},
  turn_seconds: DEFAULT_TURN_SECONDS,
  clock: "usual",
  entry: 0,
  private: false,
  bot_level: "standard",
  hints: false,
};

/** Every other choice is kept, and counts again if a later game or mode allows it. */
export function withRule(form: HostFormState, key: RuleKey, value: RuleValue): HostFormState {
  return { ...form, rules: { ...form.rules, [key]: value } };
}

export function clocksOf(form: HostFormState): HostFormState["clock"][] {
  if (form.entry !== 0) return ["usual"];
  return ["usual", ...(form.private ? LONG_TURNS_SECONDS : []), NO_CLOCK];
}

/** The chosen clock if the table may have it, and otherwise the usual one. */
export const clockOf = (form: HostFormState) =>
  clocksOf(form).includes(form.clock) ? form.clock : "usual";

export const offersBotLevel = (form: HostFormState) => form.entry === 0;

/** A table with no clock has only bots as opponents, and so always has hints. */
export const offersHints = (form: HostFormState) => form.entry === 0 && clockOf(form) !== NO_CLOCK;

/** The body of `POST /tables`. It omits unchanged rules, as an older server may not know them. */
export function newTableOf(form: HostFormState): NewTable {
  const [rules, clock] = [completeRules(form.rules), clockOf(form)];
  const changed = RULES.filter((rule) => rules[rule.key] !== defaultOf(rule, rules));
  return {
    ...Object.fromEntries(changed.map(({ key }) => [key, rules[key]])),
    game: rules.game,
    turn_seconds: clock === "usual" ? form.turn_seconds : clock,
    entry: form.entry,
    private: form.private,
    ...(offersBotLevel(form) && { bot_level: form.bot_level }),
    ...(offersHints(form) && { hints: form.hints }),
  };
}

/** The entry and each winner's payout, for a host who holds `chips`. */
export function entryAndPayoutOf(form: HostFormState, prices: Prices, chips: number) {
  const { game, players } = completeRules(form.rules);
  const column = game === "pairs" ? "pairs" : players === 2 ? "two_alone" : "four_alone";
  if (form.entry !== "all_in") {
    const tier = prices.tiers.find(({ entry }) => entry === form.entry);
    return { entry: form.entry, payout: tier?.[column] ?? 0 };
  }
  const entry = Math.min(chips, prices.all_in_most_chips);
  const prize = Math.floor((entry * players * (100 - prices.all_in_share_percent)) / 100);
  return { entry, payout: column === "pairs" ? Math.floor(prize / 2) : prize };
}
