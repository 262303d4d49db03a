import type { GameKind, Level, Mode, NewTable, Prices } from "../api/generated";
import { NO_CLOCK } from "../game/following";

const LONG_TURNS_SECONDS = [30, 60, 300];

/** A host's choices, some of which the chosen game may not offer. */
export interface Plan {
  game: GameKind;
  mode: Mode;
  players: number;
  nil: boolean;
  blind_nil: boolean;
  open_draft: boolean;
  target: number;
  hand_limit: number;
  turn_seconds: number;
  /** "usual" goes by `turn_seconds`. */
  clock: "usual" | number;
  entry: number | "all_in";
  private: boolean;
  bot_level: Level;
  hints: boolean;
}

export const MODES_OF: Record<GameKind, Mode[]> = {
  pairs: ["standard", "jokers", "whiz", "mirror", "suicide"],
  solo: ["standard", "jokers"],
  cutthroat: ["standard"],
};

export const USUAL_PLAN: Plan = {
  game: "pairs",
  mode: "standard",
  players: 4,
  nil: true,
  blind_nil: false,
  open_draft: false,
  target: 300,
  hand_limit: 50,
  turn_seconds: 15,
  clock: "usual",
  entry: 0,
  private: false,
  bot_level: "standard",
  hints: false,
};

export function withGame(plan: Plan, game: GameKind): Plan {
  return {
    ...plan,
    game,
    mode: MODES_OF[game].includes(plan.mode) ? plan.mode : "standard",
    players: 4,
    target: game === "cutthroat" ? 500 : 300,
  };
}

export function clocksOf(plan: Plan): Plan["clock"][] {
  if (plan.entry !== 0) return ["usual"];
  return ["usual", ...(plan.private ? LONG_TURNS_SECONDS : []), NO_CLOCK];
}

/** The chosen clock, for as long as the table may have it. */
export const clockOf = (plan: Plan) => (clocksOf(plan).includes(plan.clock) ? plan.clock : "usual");

/** Which of the choices are the host's to make. */
export function offered(plan: Plan) {
  const { game, mode, players, nil, entry } = plan;
  const bidsFreely = game !== "cutthroat" && (mode === "standard" || mode === "jokers");
  return {
    players: game === "cutthroat",
    nil: bidsFreely,
    blind_nil: bidsFreely && game === "pairs" && nil,
    open_draft: players === 2,
    bot_level: entry === 0,
    // Against bots alone there are always hints.
    hints: entry === 0 && clockOf(plan) !== NO_CLOCK,
  };
}

/** Leaves out what is not offered, so that the server's usual rule applies. */
export function tableFor(plan: Plan): NewTable {
  const { clock, ...choices } = { ...plan, clock: clockOf(plan) };
  const table: NewTable = clock === "usual" ? choices : { ...choices, turn_seconds: clock };
  for (const [choice, isOffered] of Object.entries(offered(plan))) {
    if (!isOffered) delete table[choice as keyof ReturnType<typeof offered>];
  }
  return table;
}

/** The entry and each winner's payout, for a host who holds `chips`. */
export function stakesOf(
  plan: Plan,
  prices: Prices,
  chips: number,
): { entry: number; payout: number } {
  const column = plan.game === "pairs" ? "pairs" : plan.players === 2 ? "two_alone" : "four_alone";
  if (plan.entry !== "all_in") {
    return {
      entry: plan.entry,
      payout: prices.tiers.find(({ entry }) => entry === plan.entry)?.[column] ?? 0,
    };
  }
  const entry = Math.min(chips, prices.all_in_most_chips);
  const prize = Math.floor((entry * plan.players * (100 - prices.all_in_share_percent)) / 100);
  return { entry, payout: column === "pairs" ? Math.floor(prize / 2) : prize };
}
