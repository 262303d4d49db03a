import type { Preferences, Update } from "../api/generated";
import {
  follow,
  type Game,
  type GameEvent,
  gameAfter,
  NO_CLOCK,
  withNobodyToAct,
} from "./following";

/** Something that the table lingers on, which a view alone would pass over. */
export type Moment = "deal" | "move" | "trick" | "gather" | "summary";

export interface Scene {
  game: Game;
  moment: Moment | null;
  /** What has happened since the scene before. */
  events: GameEvent[];
  holdMs: number;
}

type Animation = Preferences["animation"];

const MOTION: Record<Animation, number> = { slow: 1.5, normal: 1, fast: 0.6, off: 0 };
const READING: Record<Animation, number> = { slow: 1.3, normal: 1, fast: 0.75, off: 1 };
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

export const still = (game: Game): Scene => ({ game, moment: null, events: [], holdMs: 0 });

/** An update as the table plays it. Only the last scene, the true state, has a turn to take. */
export function scenesOf(before: Game, update: Update, now: number, animation: Animation): Scene[] {
  const after = follow(before, update, now);
  const scenes: Scene[] = [];
  let game: Game = { ...before, seq: after.seq, turn: after.turn, clock: null };
  let events: GameEvent[] = [];

  for (const event of update.events) {
    game = gameAfter(game, event, now);
    events.push(event);
    for (const moment of momentsOf(event, update)) {
      const isRead = moment === "trick" || moment === "summary";
      const holdMs = HOLD_MS[moment] * (isRead ? READING : MOTION)[animation];
      scenes.push({ game: withNobodyToAct(game), moment, events, holdMs });
      events = [];
    }
  }
  return [...scenes, { ...still(after), events }];
}

/** When the table must have caught up with `game`, so that its player loses little of their turn. */
export function showBy(game: Game, now: number, animation: Animation): number {
  const { turn_seconds } = game.setup;
  const slackMs = Math.min(MOST_SLACK_MS, turn_seconds * 1000 * SHARE_OF_A_TURN);
  const isUnhurried = game.view.winners || turn_seconds === NO_CLOCK;
  const startsAt = game.clock?.startsAt ?? now + (isUnhurried ? UNHURRIED_MS : 0);
  return startsAt + slackMs * MOTION[animation];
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
      return ["move"];
    case "trick_won":
      return ["trick", "gather"];
    case "hand_scored":
      return ["summary"];
    default:
      return [];
  }
}
