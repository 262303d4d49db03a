import {
  DEFAULT_TURN_SECONDS,
  LONG_TURNS_SECONDS,
  NO_CLOCK,
} from "@/shared/api/constants.generated";
import type { Level, NewTable, Prices } from "@/shared/api/schema.generated";
import { changedRules, completeRules } from "@/shared/rules/ruleOptions";
import type { RuleValues } from "@/shared/rules/ruleTypes";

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

/** The body of `POST /tables`. */
export function newTableOf(form: HostFormState): NewTable {
  const clock = clockOf(form);
  return {
    ...changedRules(form.rules),
    turn_seconds: clock === "usual" ? form.turn_seconds : clock,
    entry: form.entry,
    private: form.private,
    ...(offersBotLevel(form) && { bot_level: form.bot_level }),
    ...(offersHints(form) && { hints: form.hints }),
  };
}

const ALONE: Record<number, "two_alone" | "three_alone"> = { 2: "two_alone", 3: "three_alone" };

/** The entry and each winner's payout, for a host who holds `chips`. */
export function entryAndPayoutOf(form: HostFormState, prices: Prices, chips: number) {
  const { game, players } = completeRules(form.rules);
  const column = game === "pairs" ? "pairs" : (ALONE[players] ?? "four_alone");
  if (form.entry !== "all_in") {
    const tier = prices.tiers.find(({ entry }) => entry === form.entry);
    return { entry: form.entry, payout: tier?.[column] ?? 0 };
  }
  const entry = Math.min(chips, prices.all_in_most_chips);
  const prize = Math.floor((entry * players * (100 - prices.all_in_share_percent)) / 100);
  return { entry, payout: column === "pairs" ? Math.floor(prize / 2) : prize };
}
