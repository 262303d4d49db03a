import type { Card, GameKind, Update, View } from "@/shared/api/schema.generated";
import type { Game, GameEvent } from "./reducer";

/** Small builders for tests. */

export const cards = (notation: string) => notation.split(" ") as Card[];

export function rules(game: GameKind = "pairs", players = 4): View["rules"] {
  return {
    game,
    players,
    mode: "standard",
    target: 300,
    nil: true,
    blind_nil: false,
    hand_limit: 50,
    open_draft: false,
  };
}

export function view(changes: Partial<View> = {}): View {
  return {
    rules: rules(),
    seat: 0,
    hand_number: 1,
    dealer: 3,
    phase: "play",
    to_act: 0,
    legal: [],
    hand: [],
    hand_sizes: [13, 13, 13, 13],
    looked: [],
    drawn: null,
    picks: [],
    bids: ["3", "3", "3", "3"],
    tricks: [],
    trick: [],
    tricks_won: [0, 0, 0, 0],
    spades_broken: false,
    standing: { scores: [0, 0], bags: [0, 0] },
    results: [],
    winners: null,
    ...changes,
  };
}

export function game(changes: Partial<View> = {}): Game {
  const terms = { entry: 0, share_percent: 0, prize: 0, payout: 0, gems: 0 };
  return {
    id: "g",
    seq: 1,
    turn: 4,
    view: view(changes),
    seats: ["Ann", "Bo", "Cy", "Di"].map((name) => ({
      player: { id: name, name, avatar: "fox", bot: false },
      away: false,
      forfeited: false,
    })),
    setup: { rules: rules(), terms, turn_seconds: 20, private: false, bot_level: "easy" },
    queue: null,
    table: null,
    clock: null,
    pause: null,
    hints: false,
    pausesLeft: 0,
    takenBack: null,
    mayPlayOut: false,
  };
}

export function update(events: GameEvent[], legal: string[] = []): Update {
  return {
    type: "update",
    game: "g",
    seq: 2,
    turn: 5,
    legal,
    events,
    clock: { starts_in_ms: 1200, left_ms: 21_200 },
  };
}
