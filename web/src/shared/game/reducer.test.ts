import cases from "@tests/web_fixtures/reducer.json";
import { expect, test } from "vitest";
import type { View } from "@/shared/api/schema.generated";
import { applyUpdate, type GameEvent, isOutOfTime } from "./reducer";
import { cards, game, update } from "./testBuilders";

test("a played card moves from the hand to the trick", () => {
  const { view } = applyUpdate(
    game({ hand: cards("2C AS") }),
    update([{ type: "card_played", seat: 0, card: "2C" }]),
    0,
  );
  expect(view).toMatchObject({
    hand: ["AS"],
    hand_sizes: [12, 13, 13, 13],
    trick: [{ seat: 0, card: "2C" }],
  });
});

test("a won trick is counted, and kept to be looked at again", () => {
  const trick = cards("2C 3C 4C 5C").map((card, seat) => ({ seat, card }));
  const { view } = applyUpdate(game({ trick }), update([{ type: "trick_won", seat: 3 }]), 0);
  expect(view).toMatchObject({
    trick: [],
    tricks: [{ plays: trick, winner: 3 }],
    tricks_won: [0, 0, 0, 1],
  });
});

test("a new hand clears the bids, the tricks and broken spades", () => {
  const before = game({ tricks_won: [4, 3, 3, 3], spades_broken: true, looked: [1] });
  expect(
    applyUpdate(before, update([{ type: "hand_began", number: 2, dealer: 0 }]), 0).view,
  ).toMatchObject({
    hand_number: 2,
    dealer: 0,
    bids: [null, null, null, null],
    tricks_won: [0, 0, 0, 0],
    spades_broken: false,
    looked: [],
  });
});

test("a card that the opponent keeps in an open draft is not added to the hand", () => {
  const picks = update([
    { type: "card_picked", pick: { seat: 1, choice: "keep", kept: "AS", discarded: "2C" } },
    { type: "card_picked", pick: { seat: 0, choice: "discard", kept: "KS", discarded: "3C" } },
  ]);
  expect(applyUpdate(game({ hand_sizes: [0, 0] }), picks, 0).view).toMatchObject({
    hand: ["KS"],
    hand_sizes: [1, 1],
  });
});

test("answering blind is a bid, and looking is not", () => {
  const answers = update([
    { type: "blind_answered", seat: 0, choice: "look" },
    { type: "blind_answered", seat: 1, choice: "blind" },
  ]);
  expect(applyUpdate(game({ bids: [null, null] }), answers, 0).view).toMatchObject({
    bids: [null, "blind"],
    looked: [0],
  });
});

test("durations become times on the page's clock", () => {
  const paused = applyUpdate(
    game(),
    update([{ type: "game_paused", pause: { seat: 2, left_ms: 500 } }]),
    1000,
  );
  expect(paused.clock).toEqual({ startsAt: 2200, endsAt: 22_200, turnMs: 20_000 });
  expect(paused.pause).toEqual({ seat: 2, endsAt: 1500 });
});

test("only the player's own pause uses one up, and none does where there is no limit", () => {
  const leftAfter = (seat: number, pausesLeft: number | null) => {
    const pausing = update([{ type: "game_paused", pause: { seat, left_ms: 500 } }]);
    return applyUpdate({ ...game(), pausesLeft }, pausing, 0).pausesLeft;
  };
  expect([leftAfter(0, 3), leftAfter(1, 3), leftAfter(0, null)]).toEqual([2, 3, null]);
});

test("a turn with a clock and nothing to choose has run out, but a paused one has not", () => {
  const back = update([{ type: "seat_back", seat: 0 }]);
  expect(isOutOfTime(applyUpdate(game(), back, 0))).toBe(true);
  expect(isOutOfTime(applyUpdate(game(), { ...back, legal: ["2C"] }, 0))).toBe(false);
  expect(isOutOfTime(applyUpdate(game(), { ...back, clock: null }, 0))).toBe(false);
});

test.each(cases as unknown as { start: View; steps: { events: GameEvent[]; view: View }[] }[])(
  "game $# ($start.rules.game, $start.rules.mode, seat $start.seat) gives the server's views",
  ({ start, steps }) => {
    const withSortedHand = (view: View) => ({ ...view, hand: view.hand.toSorted() });
    let current = game(start);
    for (const { events, view } of steps) {
      current = applyUpdate(current, update(events, view.legal), 0);
      expect(withSortedHand(current.view)).toEqual(withSortedHand(view));
    }
  },
);
