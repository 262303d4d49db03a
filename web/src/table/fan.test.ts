import { expect, test } from "vitest";
import { slotOf } from "./fan";

const rows = (count: number, isNarrow: boolean) =>
  Array.from({ length: count }, (_, index) => slotOf(index, count, isNarrow).row).join("");

test("a long hand takes two rows on a narrow screen only", () => {
  expect([rows(13, true), rows(8, true), rows(13, false)]).toEqual([
    "1111111000000",
    "00000000",
    "0000000000000",
  ]);
});

test("each row is centred", () => {
  expect([0, 6, 7, 12].map((index) => slotOf(index, 13, true).offset)).toEqual([-3, 3, -2.5, 2.5]);
});
