import type { Card, Replay, RevealedHand, Rules, View } from "@/shared/api/schema.generated";
import { type GameEvent, viewAfter } from "@/shared/game/reducer";
import { bidsItself, partnerOf } from "@/shared/game/sides";
import { suitOf } from "@/shared/rules/deck";

/** A hand after some number of its picks, bids, passes and cards, or after its scoring. */
export interface ReplayStep {
  kind: "start" | "pick" | "bid" | "pass" | "card" | "trick" | "score";
  view: View;
  /** Every seat's cards. */
  held: Card[][];
  /** What led here from the step before. */
  event: GameEvent | null;
}

interface Action {
  kind: ReplayStep["kind"];
  seat: number | null;
  events: [GameEvent, ...GameEvent[]];
}

/** The steps of one hand, counted from 0, from the viewpoint of `seat`. */
export function stepsOf(replay: Replay, number: number, seat: number | null): ReplayStep[] {
  const hand = replay.hands[number];
  if (!hand) return [];
  const actions = actionsOf(hand, replay.setup.rules);
  let view: View = { ...startOf(replay, hand, number), seat, to_act: actions[0]?.seat ?? null };
  let held = view.rules.players === 2 ? hand.cards.map((): Card[] => []) : hand.cards;
  const steps: ReplayStep[] = [{ kind: "start", view, held, event: null }];

  for (const [index, { kind, events }] of actions.entries()) {
    view = { ...events.reduce(viewAfter, view), to_act: actions[index + 1]?.seat ?? null };
    if (kind === "bid" && view.bids.every(Boolean)) view.phase = "play";
    held = heldAfter(held, events[0]);
    steps.push({ kind, view, held, event: events[0] });
  }
  return steps;
}

/** Whether moving by a trick stops at this step. All the bids count as one stop. */
export function isStop({ kind, view }: ReplayStep): boolean {
  return kind === "bid" ? view.phase === "play" : kind !== "card";
}

/** The step at which a seat had this view: the number of decisions that it shows. */
export function stepOf({ picks, bids, passes = [], tricks, trick, rules }: View): number {
  const bidsPlaced = bids.filter((bid) => bid && bid !== "blind").length;
  return picks.length + bidsPlaced + passes.length + tricks.length * rules.players + trick.length;
}

function startOf({ setup: { rules }, players, hands }: Replay, hand: RevealedHand, number: number) {
  const results = hands.slice(0, number).flatMap(({ result }) => result ?? []);
  const zeros = Array<number>(rules.game === "pairs" ? 2 : rules.players).fill(0);
  return {
    rules,
    hand_number: number + 1,
    dealer: hand.dealer,
    phase: bidsItself({ rules, hand_number: number + 1 }) ? "play" : "bid",
    legal: [],
    hand: [],
    hand_sizes: players.map(() => 0),
    looked: [],
    drawn: null,
    picks: [],
    bids: hand.bids.map((bid) => (bid === "blind" ? bid : null)),
    tricks: [],
    trick: [],
    tricks_won: players.map(() => 0),
    spades_broken: false,
    standing: results.at(-1)?.standing ?? { scores: zeros, bags: zeros },
    results,
    winners: null,
  } satisfies Partial<View>;
}

function actionsOf(hand: RevealedHand, rules: Rules): Action[] {
  const { players } = rules;
  const actions = hand.picks.map(
    (pick): Action => ({ kind: "pick", seat: pick.seat, events: [{ type: "card_picked", pick }] }),
  );
  for (let turn = 1; turn <= players; turn++) {
    const seat = (hand.dealer + turn) % players;
    const bid = hand.bids[seat];
    if (!bid || bid === "blind") continue;
    actions.push({ kind: "bid", seat, events: [{ type: "bid_placed", seat, bid }] });
  }
  for (const { seat, card } of hand.passes ?? []) {
    actions.push({ kind: "pass", seat, events: [{ type: "card_passed", seat, card }] });
  }
  for (const { plays, winner } of [...hand.tricks, { plays: hand.trick, winner: null }]) {
    const isSpadeLed = plays[0] && suitOf(rules, plays[0].card) === "S";
    for (const [order, { seat, card }] of plays.entries()) {
      const events: Action["events"] = [{ type: "card_played", seat, card }];
      if (suitOf(rules, card) === "S" && !isSpadeLed) events.push({ type: "spades_broken" });
      const isLast = winner !== null && order === players - 1;
      if (isLast) events.push({ type: "trick_won", seat: winner });
      actions.push({ kind: isLast ? "trick" : "card", seat, events });
    }
  }
  if (hand.result) {
    const scored = { type: "hand_scored", result: hand.result, winners: null } as const;
    actions.push({ kind: "score", seat: null, events: [scored] });
  }
  return actions;
}

function heldAfter(held: Card[][], event: GameEvent): Card[][] {
  if (event.type === "card_played") {
    return held.map((cards) => cards.filter((card) => card !== event.card));
  }
  if (event.type === "card_passed") {
    const { seat, card } = event;
    return held.map((cards, holder) =>
      holder === partnerOf(seat) && card ? [...cards, card] : cards.filter((it) => it !== card),
    );
  }
  if (event.type !== "card_picked") return held;
  const { seat, kept } = event.pick;
  return held.map((cards, holder) => (holder === seat && kept ? [...cards, kept] : cards));
}
