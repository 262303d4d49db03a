import type { Card, DraftChoice, GameView, Opening, Update, View } from "../api/generated";
import { viewAfter } from "../game/following";

/**
 * One thing that this browser saw or sent. Sightings are only ever added, so a server that
 * changes its story leaves two that can't both fit the proof.
 */
export type Sighting =
  | [kind: "commitment", hash: string]
  | [kind: "contributions", joined: string]
  | [kind: "sent", randomness: string]
  | [kind: "running"]
  | HandSighting;

/** `place` counts from the top of the deck, and `pick` from the first of the draft. */
export type HandSighting =
  | [kind: "dealer", hand: number, seat: number]
  | [kind: "held", hand: number, seat: number, card: Card]
  | [kind: "drawn", hand: number, place: number, card: Card]
  | [kind: "chose", hand: number, pick: number, choice: DraftChoice];

export function inOpening({ commitment }: Opening): Sighting[] {
  return [["running"], ["commitment", commitment]];
}

export function inGameView({ commitment, contributions, view }: GameView): Sighting[] {
  const promised: Sighting[] = [
    ["commitment", commitment],
    ["contributions", contributions.join(",")],
  ];
  if (view.to_act !== null) promised.push(["running"]);
  return [...promised, ...inView(view)];
}

export function inUpdate(before: View, { events }: Pick<Update, "events">): Sighting[] {
  const sightings: Sighting[] = [];
  let view = before;
  for (const event of events) {
    // A hand's last card and the next deal come in one update.
    if (event.type === "hand_began") sightings.push(...inView(view));
    view = viewAfter(view, event);
  }
  return [...sightings, ...inView(view)];
}

export function inView(view: View): HandSighting[] {
  const { hand_number: hand, seat, picks, drawn } = view;
  const sightings: HandSighting[] = [["dealer", hand, view.dealer]];
  if (seat !== null) for (const card of view.hand) sightings.push(["held", hand, seat, card]);
  for (const play of [...view.tricks.flatMap(({ plays }) => plays), ...view.trick]) {
    sightings.push(["held", hand, play.seat, play.card]);
  }
  for (const [pick, { choice, kept, discarded }] of picks.entries()) {
    const [first, second] = choice === "keep" ? [kept, discarded] : [discarded, kept];
    sightings.push(["chose", hand, pick, choice]);
    if (first) sightings.push(["drawn", hand, 2 * pick, first]);
    if (second) sightings.push(["drawn", hand, 2 * pick + 1, second]);
  }
  if (drawn) sightings.push(["drawn", hand, 2 * picks.length, drawn]);
  return sightings;
}
