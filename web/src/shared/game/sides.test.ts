import { expect, test } from "vitest";
import { contractOf, placeOf, sidesOf } from "./sides";
import { game, rules, view } from "./testBuilders";

const { seats } = game();

test("the viewer sits south with their partner opposite, and play goes clockwise", () => {
  expect([1, 2, 3, 0].map((seat) => placeOf(view({ seat: 1 }), seat))).toEqual([
    "south",
    "west",
    "north",
    "east",
  ]);
});

test("two players face each other", () => {
  expect(placeOf(view({ rules: rules("cutthroat", 2), seat: 1 }), 0)).toBe("north");
});

test("the viewer's team comes first", () => {
  expect(sidesOf(view({ seat: 3 }), seats)).toMatchObject([
    { name: "Us", index: 1, seats: [1, 3] },
    { name: "Them", index: 0 },
  ]);
});

test("a spectator sees teams by their players' names", () => {
  expect(sidesOf(view({ seat: null }), seats).map(({ name }) => name)).toEqual([
    "Ann & Cy",
    "Bo & Di",
  ]);
});

test("a nil bidder's tricks do not count toward the contract", () => {
  const hand = view({ bids: ["nil", "3", "5", "3"], tricks_won: [2, 0, 4, 0] });
  expect(sidesOf(hand, seats).map((side) => contractOf(hand, side))).toEqual([
    { bid: 5, taken: 4 },
    { bid: 6, taken: 0 },
  ]);
});
