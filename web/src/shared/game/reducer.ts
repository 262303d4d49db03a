import type {
  Card,
  GameView,
  Pause,
  Seat,
  SeenPick,
  Setup,
  Update,
  View,
} from "@/shared/api/schema.generated";
import { tricksOf } from "@/shared/rules/deck";

export type GameEvent = Update["events"][number];

/** Times are on the page's own clock, `performance.now()`. */
export interface Clock {
  startsAt: number;
  endsAt: number;
  /** The length of a whole turn. After a pause or a reload, less than this is left. */
  turnMs: number;
}

export interface Game {
  id: string;
  seq: number;
  turn: number;
  view: View;
  seats: Seat[];
  setup: Setup;
  queue: string | null;
  table: string | null;
  clock: Clock | null;
  pause: { seat: number; endsAt: number } | null;
  hints: boolean;
  /** How many more times the player may pause, or null if there is no limit. */
  pausesLeft: number | null;
  /** How many moves have been taken back, or null if none may be. */
  takenBack: number | null;
  mayPlayOut: boolean;
}

export function gameFromFrame(frame: GameView, now: number): Game {
  const { game, seq, turn, view, seats, setup, queue, table, clock, pause } = frame;
  const { legal, hints = false, pauses_left: pausesLeft = 0 } = frame;
  return {
    ...{ id: game, seq, turn, seats, setup, queue, table, hints, pausesLeft },
    takenBack: frame.taken_back ?? null,
    mayPlayOut: frame.may_play_out ?? false,
    // `view.legal` ignores pauses and time-outs, so the frame's list replaces it.
    view: { ...view, legal },
    clock: clockFrom(clock, setup, now),
    pause: pause && { seat: pause.seat, endsAt: now + pause.left_ms },
  };
}

export function applyUpdate(game: Game, update: Update, now: number): Game {
  const next = update.events.reduce((before, event) => gameAfter(before, event, now), game);
  return {
    ...next,
    seq: update.seq,
    turn: update.turn,
    mayPlayOut: update.may_play_out ?? false,
    view: { ...next.view, legal: update.legal },
    clock: clockFrom(update.clock, game.setup, now),
  };
}

export function gameAfter(game: Game, event: GameEvent, now: number): Game {
  const marked = (seat: number, mark: Partial<Seat>) => ({
    ...game,
    seats: game.seats.map((old, index) => (index === seat ? { ...old, ...mark } : old)),
  });
  switch (event.type) {
    case "seat_away":
      return marked(event.seat, { away: true });
    case "seat_back":
      return marked(event.seat, { away: false });
    case "seat_forfeited":
      return marked(event.seat, { forfeited: true });
    case "game_paused":
      return paused(game, event.pause, now);
    case "game_resumed":
      return { ...game, pause: null };
    default:
      return { ...game, view: viewAfter(game.view, event) };
  }
}

/** The same as `follow` in spades_rules/views/reducer.py, except that it leaves the hand unsorted. */
export function viewAfter(view: View, event: GameEvent): View {
  switch (event.type) {
    case "hand_began":
      return { ...cleared(view), hand_number: event.number, dealer: event.dealer };
    case "blind_answered":
      if (event.choice === "blind")
        return { ...view, bids: withSeat(view.bids, event.seat, "blind") };
      return { ...view, looked: [...view.looked, event.seat] };
    case "cards_dealt":
      return {
        ...view,
        hand: event.cards,
        hand_sizes: view.hand_sizes.map(() => tricksOf(view.rules)),
      };
    case "card_picked":
      return picked(view, event.pick);
    case "bid_placed":
      return { ...view, bids: withSeat(view.bids, event.seat, event.bid) };
    case "card_passed":
      return {
        ...view,
        hand: view.hand.filter((held) => held !== event.card),
        hand_sizes: plus(view.hand_sizes, event.seat, -1),
        passes: [...(view.passes ?? []), { seat: event.seat, card: event.card }],
      };
    case "cards_received":
      return received(view, event.seat, event.cards);
    case "card_played":
      return {
        ...view,
        hand: view.hand.filter((held) => held !== event.card),
        hand_sizes: plus(view.hand_sizes, event.seat, -1),
        trick: [...view.trick, { seat: event.seat, card: event.card }],
      };
    case "spades_broken":
      return { ...view, spades_broken: true };
    case "trick_won":
      return {
        ...view,
        tricks: [...view.tricks, { plays: view.trick, winner: event.seat }],
        trick: [],
        tricks_won: plus(view.tricks_won, event.seat, 1),
      };
    case "hand_scored":
      return {
        ...view,
        phase: "done",
        to_act: null,
        standing: event.result.standing,
        results: [...view.results, event.result],
        winners: event.winners,
      };
    case "turn_began":
      return { ...view, to_act: event.seat, phase: event.phase, drawn: event.drawn };
    default:
      return view;
  }
}

function clockFrom(countdown: Update["clock"], setup: Setup, now: number): Clock | null {
  if (!countdown) return null;
  const [startsAt, endsAt] = [now + countdown.starts_in_ms, now + countdown.left_ms];
  return { startsAt, endsAt, turnMs: setup.turn_seconds * 1000 };
}

function paused(game: Game, { seat, left_ms }: Pause, now: number): Game {
  const left = game.pausesLeft;
  const pausesLeft = left && seat === game.view.seat ? left - 1 : left;
  return { ...game, pause: { seat, endsAt: now + left_ms }, pausesLeft };
}

function cleared(view: View): View {
  return {
    ...view,
    looked: [],
    picks: [],
    passes: [],
    bids: view.bids.map(() => null),
    tricks: [],
    tricks_won: view.tricks_won.map(() => 0),
    spades_broken: false,
  };
}

function picked(view: View, pick: SeenPick): View {
  return {
    ...view,
    hand: pick.kept && pick.seat === view.seat ? [...view.hand, pick.kept] : view.hand,
    hand_sizes: plus(view.hand_sizes, pick.seat, 1),
    picks: [...view.picks, pick],
  };
}

function received(view: View, seat: number, cards: Card[]): View {
  const passes = view.passes ?? [];
  const giver = passes.at(-1)?.seat ?? 0;
  return {
    ...view,
    hand: [...view.hand, ...cards],
    hand_sizes: plus(view.hand_sizes, seat, passes.filter((each) => each.seat === giver).length),
    passes: [
      ...passes.slice(0, passes.length - cards.length),
      ...cards.map((card) => ({ seat: giver, card })),
    ],
  };
}

function withSeat<Item>(bySeat: Item[], seat: number, item: Item): Item[] {
  return bySeat.map((old, index) => (index === seat ? item : old));
}

function plus(counts: number[], seat: number, amount: number): number[] {
  return counts.map((count, index) => (index === seat ? count + amount : count));
}

export function withNobodyToAct(game: Game): Game {
  return { ...game, clock: null, view: { ...game.view, to_act: null, legal: [], drawn: null } };
}

export const isAloneWithBots = ({ seats, view }: Game) =>
  view.seat !== null && seats.filter(({ player }) => !player.bot).length === 1;

/** One player, with bots, at a free table. */
export const isPractice = ({ seats, setup }: Game) =>
  setup.terms.entry === 0 &&
  !setup.tournament &&
  seats.filter(({ player }) => !player.bot).length === 1;

/** Whether the player has taken over from a bot, which is still finishing its hand. */
export const isWaitingForHand = ({ view, seats }: Game) =>
  view.hand_number < (seats[view.seat ?? -1]?.plays_from ?? 0);

/** Whether the player's turn has run out, and is about to be played for them. */
export const isOutOfTime = ({ view, clock }: Game) =>
  clock !== null && view.to_act !== null && view.to_act === view.seat && view.legal.length === 0;

/** Whether other tables get the same deals. Its cards then stay secret for a time after its end. */
export const hasSharedDeal = ({ tournament, daily }: Setup) => !!(tournament?.duplicate || daily);
