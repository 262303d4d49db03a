import { expect, test } from "vitest";
import { cards, rules, view } from "@/shared/game/testBuilders";
import { bidQuestion, bidWarning, deficit, likelyTricks } from "./bidGuidance";

const MIDDLING = cards("AC 5C 6C KD 4D 2H 3H 7H KH 3S 5S 8S 9S");
const bidding = (changes = {}) =>
  view({
    phase: "bid",
    hand: MIDDLING,
    legal: ["nil", "1", "4", "5", "9"],
    bids: [null, null, null, null],
    ...changes,
  });

test("aces, guarded kings and long spades count; a bare king does not", () => {
  expect(likelyTricks(rules(), MIDDLING)).toBe(4);
  expect(likelyTricks(rules(), cards("KC 2D 3D"))).toBe(0);
});

test("only a bid far from the hand's worth draws a warning", () => {
  expect(bidWarning(bidding(), "5")).toBeNull();
  expect(bidWarning(bidding(), "9")).toMatch(/about 4 tricks/);
  expect(bidWarning(bidding(), "nil")).toMatch(/about 4 tricks/);
});

test("nil with the top trump draws a warning", () => {
  expect(bidWarning(bidding({ hand: cards("AS 2C") }), "nil")).toMatch(/ace of spades/);
});

test("a contract of more than thirteen draws a warning", () => {
  expect(bidWarning(bidding({ bids: [null, null, "9", null] }), "5")).toMatch(/14 tricks/);
});

test("Suicide's question says what the partner's bid has left open", () => {
  const suicide = (legal: string[]) => bidding({ rules: { ...rules(), mode: "suicide" }, legal });
  expect(bidQuestion(suicide(["nil", "4", "5"]))).toBe("Go nil, or bid 4 or more");
  expect(bidQuestion(suicide(["4", "5"]))).toBe("Partner is nil: bid 4 or more");
});

test("a deficit is counted from the leader's score", () => {
  const standing = { scores: [40, 72, -60, 10], bags: [0, 2, 0, 0] };
  expect(deficit(view({ rules: rules("cutthroat"), seat: 2, standing }))).toBe(132);
});

test("the advice follows the table's trumps, board and passing", () => {
  const deuces = { ...rules(), trumps: "deuces" } as const;
  expect(likelyTricks(deuces, cards("2S 2D 3H"))).toBe(2);
  expect(bidWarning(bidding({ rules: deuces, hand: cards("2S 3H") }), "nil")).toMatch(
    /2 of spades/,
  );
  const passing = { ...deuces, nil_pass: 1 };
  expect(bidWarning(bidding({ rules: passing, hand: cards("2S 3H") }), "nil")).toBeNull();
  const board = bidding({ rules: { ...rules(), board: true }, legal: ["3", "4"] });
  expect(bidQuestion(board)).toBe("Board: bid 3 or more");
});
