import { NO_CLOCK } from "@/shared/api/constants.generated";
import type { Preferences, Update } from "@/shared/api/schema.generated";
import {
  applyUpdate,
  type Game,
  type GameEvent,
  gameAfter,
  withNobodyToAct,
} from "@/shared/game/reducer";

/** A point in an update that stays on screen for a while, such as a finished trick. */
export type Moment = "deal" | "move" | "trick" | "gather" | "summary";

export interface AnimationStep {
  game: Game;
  moment: Moment | null;
  /** The events since the previous step. */
  events: GameEvent[];
  holdMs: number;
  /** It stays until the player moves on. */
  waits?: boolean;
}

type Animation = Preferences["animation"];
type Speed = NonNullable<Preferences["speed"]>;

const MOTION_FACTOR: Record<Animation, number> = { slow: 1.5, normal: 1, fast: 0.6, off: 0 };
const READING_FACTOR: Record<Animation, number> = { slow: 1.3, normal: 1, fast: 0.75, off: 1 };
const SPEED_FACTOR: Record<Speed, number> = { slow: 1.4, normal: 1, fast: 0.5 };
const HOLD_MS: Record<Moment, number> = {
  deal: 750,
  move: 300,
  trick: 1050,
  gather: 300,
  summary: 5000,
};
/** Enough for a hand's last trick and its summary, when no clock will run after them. */
const UNHURRIED_MS = 7000;
/** The part of a player's turn that the table may spend on showing what came before it. */
const SHARE_OF_A_TURN = 0.15;
const MOST_SLACK_MS = 3000;

export const staticStep = (game: Game): AnimationStep => ({
  game,
  moment: null,
  events: [],
  holdMs: 0,
});

/** Splits an update into steps. Only the last one, the true state, lets the player act. */
export function animationStepsOf(
  before: Game,
  update: Update,
  now: number,
  animation: Animation,
  speed: Speed = "normal",
): AnimationStep[] {
  const after = applyUpdate(before, update, now);
  const { setup, view } = after;
  const isUntimed = setup.turn_seconds === NO_CLOCK && view.seat !== null && !view.winners;
  const steps: AnimationStep[] = [];
  let game: Game = { ...before, seq: after.seq, turn: after.turn, clock: null };
  let events: GameEvent[] = [];

  for (const event of update.events) {
    game = gameAfter(game, event, now);
    events.push(event);
    for (const moment of momentsOf(event, update)) {
      const isRead = moment === "trick" || moment === "summary";
      const factor = (isRead ? READING_FACTOR : MOTION_FACTOR)[animation];
      const holdMs = HOLD_MS[moment] * factor * (moment === "summary" ? 1 : SPEED_FACTOR[speed]);
      const waits = moment === "summary" && isUntimed;
      steps.push({ game: withNobodyToAct(game), moment, events, holdMs, waits });
      events = [];
    }
  }
  return [...steps, { ...staticStep(after), events }];
}

/** When the screen must have caught up with `game`, so that the player loses little of a turn. */
export function catchUpDeadline(game: Game, now: number, animation: Animation): number {
  const { turn_seconds } = game.setup;
  const slackMs = Math.min(MOST_SLACK_MS, turn_seconds * 1000 * SHARE_OF_A_TURN);
  const isUnhurried = game.view.winners || turn_seconds === NO_CLOCK;
  const startsAt = game.clock?.startsAt ?? now + (isUnhurried ? UNHURRIED_MS : 0);
  return startsAt + slackMs * MOTION_FACTOR[animation];
}

function momentsOf(event: GameEvent, update: Update): Moment[] {
  switch (event.type) {
    case "cards_dealt":
      return ["deal"];
    case "card_played":
      return update.events.some(({ type }) => type === "trick_won") ? [] : ["move"];
    case "bid_placed":
    case "blind_answered":
    case "card_picked":
    case "card_passed":
      return ["move"];
    case "trick_won":
      return ["trick", "gather"];
    case "hand_scored":
      return ["summary"];
    default:
      return [];
  }
}
