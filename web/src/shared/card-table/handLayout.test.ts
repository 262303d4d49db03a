import { expect, test } from "vitest";
import { backRowLength, slotOf } from "./handLayout";

function rows(suits: string) {
  const behind = backRowLength([...suits]);
  return [suits.slice(0, behind), suits.slice(behind)];
}

test("eight cards lie in one row", () => {
  expect(rows("DDCCHHSS")).toEqual(["", "DDCCHHSS"]);
});

test("a longer hand is parted between suits, as evenly as can be", () => {
  expect(rows("DDCCCHHHHSSSS")).toEqual(["DDCCC", "HHHHSSSS"]);
  expect(rows("DDCCCHHSS")).toEqual(["DDCCC", "HHSS"]);
});

test("a suit is split rather than crowd a row", () => {
  expect(rows("DDCCHHHHHSSSS")).toEqual(["DDCCHHH", "HHSSSS"]);
});

test("each row is centred", () => {
  expect([0, 6, 7, 12].map((index) => slotOf(index, 13, 7).offset)).toEqual([-3, 3, -2.5, 2.5]);
});
