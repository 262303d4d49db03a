import { expect, test } from "vitest";
import type { Card, Replay, RevealedHand } from "@/shared/api/schema.generated";
import { cards, game, rules } from "@/shared/game/testBuilders";
import { replayPathAt } from "@/shared/routing/routes";
import { movePosition, parsePosition } from "./replayPosition";
import { type ReplayStep, stepOf, stepsOf } from "./replaySteps";

/** A game that was cut short after a draft, a blind nil, a bid, a trick and a lead. */
const HAND: RevealedHand = {
  dealer: 1,
  cards: [cards("AH 2C"), cards("3S")],
  picks: [
    { seat: 0, choice: "keep", kept: "AH", discarded: "9D" },
    { seat: 1, choice: "discard", kept: "3S", discarded: "4D" },
    { seat: 0, choice: "keep", kept: "2C", discarded: "5D" },
    { seat: 1, choice: "keep", kept: "7C", discarded: "6D" },
  ],
  bids: ["blind", "2"],
  tricks: [{ plays: cards("AH 3S").map((card, seat) => ({ seat, card })), winner: 1 }],
  trick: [{ seat: 1, card: "7C" }],
  result: null,
};

const { setup, seats } = game();
const REPLAY = {
  setup: { ...setup, rules: rules("cutthroat", 2) },
  players: seats.slice(0, 2).map(({ player }) => player),
  hands: [HAND, HAND],
} as Replay;
const hands = [0, 1].map((number) => stepsOf(REPLAY, number, 0));
const steps = hands[0] as ReplayStep[];

test("a hand is its picks, its bids and its cards, and a blind nil is there from the start", () => {
  expect(steps.map(({ kind }) => kind).join(" ")).toBe(
    "start pick pick pick pick bid card trick card",
  );
  expect(steps.map(({ view }) => view.to_act)).toEqual([0, 1, 0, 1, 1, 0, 1, 1, null]);
  expect(steps[0]?.view.bids).toEqual(["blind", null]);
});

test("hands fill in the draft and empty in play", () => {
  const heldAt = (step: number) => steps[step]?.held.map((held: Card[]) => held.join(" "));
  expect([0, 4, 7].map(heldAt)).toEqual([
    ["", ""],
    ["AH 2C", "3S 7C"],
    ["2C", "7C"],
  ]);
});

test("a trump breaks spades and takes the trick", () => {
  expect(steps[6]?.view.spades_broken).toBe(false);
  expect(steps[7]?.view).toMatchObject({ spades_broken: true, tricks_won: [0, 1] });
});

test("a view leads back to its own step", () => {
  expect(steps.map(({ view }) => stepOf(view))).toEqual([...steps.keys()]);
});

test("a move by a trick passes over single cards, crosses between hands and stops at the ends", () => {
  const start = { hand: 0, step: 0 };
  expect(movePosition(hands, { hand: 0, step: 5 }, "trick", 1)).toEqual({ hand: 0, step: 7 });
  expect(movePosition(hands, { hand: 1, step: 0 }, "card", -1)).toEqual({ hand: 0, step: 8 });
  expect(movePosition(hands, { hand: 1, step: 7 }, "trick", 1)).toEqual({ hand: 1, step: 8 });
  expect(movePosition(hands, start, "hand", 1)).toEqual({ hand: 1, step: 0 });
  expect(movePosition(hands, start, "trick", -1)).toBe(start);
});

test("an address keeps its key and names a position, and a wrong position is the start", () => {
  expect(replayPathAt("/replay/g?key=k", { hand: 1, step: 7 })).toBe("/replay/g?key=k&at=2.7");
  expect(parsePosition("2.7", hands)).toEqual({ hand: 1, step: 7 });
  for (const at of [null, "3.0", "1.99", "x.y", "-1.1"]) {
    expect(parsePosition(at, hands)).toEqual({ hand: 0, step: 0 });
  }
});
