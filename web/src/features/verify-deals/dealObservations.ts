import type {
  Card,
  DraftChoice,
  GameView,
  Opening,
  Play,
  Update,
  View,
} from "@/shared/api/schema.generated";
import { viewAfter } from "@/shared/game/reducer";

/**
 * One thing that this browser saw or sent. Observations are only ever added, so a server that
 * contradicts itself leaves two that can't both fit the proof.
 */
export type Observation =
  | [kind: "commitment", hash: string]
  | [kind: "contributions", joined: string]
  | [kind: "sent", randomness: string]
  | [kind: "running"]
  | HandObservation;

/** `place` counts from the top of the deck, and `pick` from the first of the draft. `held`
 * is the seat that was dealt a card; where partners have traded unseen, only their `side` is known. */
export type HandObservation =
  | [kind: "dealer", hand: number, seat: number]
  | [kind: "held", hand: number, seat: number, card: Card]
  | [kind: "side", hand: number, side: number, card: Card]
  | [kind: "drawn", hand: number, place: number, card: Card]
  | [kind: "chose", hand: number, pick: number, choice: DraftChoice];

export function observeOpening({ commitment }: Opening): Observation[] {
  return [["running"], ["commitment", commitment]];
}

export function observeGameView({ commitment, contributions, view }: GameView): Observation[] {
  const committed: Observation[] = [
    ["commitment", commitment],
    ["contributions", contributions.join(",")],
  ];
  if (view.to_act !== null) committed.push(["running"]);
  return [...committed, ...observeView(view)];
}

export function observeUpdate(before: View, { events }: Pick<Update, "events">): Observation[] {
  const observations: Observation[] = [];
  let view = before;
  for (const event of events) {
    // A hand's last card and the next deal come in one update.
    if (event.type === "hand_began") observations.push(...observeView(view));
    view = viewAfter(view, event);
  }
  return [...observations, ...observeView(view)];
}

export function observeView(view: View): HandObservation[] {
  const { hand_number: hand, seat, picks, drawn } = view;
  const observations: HandObservation[] = [["dealer", hand, view.dealer]];
  const own = seat === null ? [] : view.hand.map((card) => ({ seat, card }));
  for (const shown of [...own, ...view.tricks.flatMap(({ plays }) => plays), ...view.trick]) {
    observations.push(dealtTo(view, shown));
  }
  for (const [pick, { choice, kept, discarded }] of picks.entries()) {
    const [first, second] = choice === "keep" ? [kept, discarded] : [discarded, kept];
    observations.push(["chose", hand, pick, choice]);
    if (first) observations.push(["drawn", hand, 2 * pick, first]);
    if (second) observations.push(["drawn", hand, 2 * pick + 1, second]);
  }
  if (drawn) observations.push(["drawn", hand, 2 * picks.length, drawn]);
  return observations;
}

function dealtTo({ hand_number: hand, passes = [] }: View, { seat, card }: Play): HandObservation {
  const trades = passes.filter((each) => each.seat % 2 === seat % 2);
  const firstGiver = trades.find((each) => each.card === card)?.seat;
  const isKnown = trades.every((each) => each.card);
  return isKnown ? ["held", hand, firstGiver ?? seat, card] : ["side", hand, seat % 2, card];
}
