import { expect, test } from "vitest";
import {
  formatCompact,
  formatCountdown,
  formatDuration,
  formatSigned,
  formatUpcoming,
} from "./format";

test("a change carries its sign", () => {
  expect([1200, 0, -50].map(formatSigned)).toEqual(["+1,200", "0", "−50"]);
});

test("stakes shorten to thousands and millions", () => {
  expect([500, 10_800, 5_000_000].map(formatCompact)).toEqual(["500", "10.8K", "5M"]);
});

test("waits round up", () => {
  expect([1, 3_600_000, 3_600_001].map(formatDuration)).toEqual(["1 min", "1 h", "1 h 1 min"]);
  expect(formatCountdown(64_100)).toBe("1:05");
});

test("a time to come is told by the local day, and a moment's delay does not show", () => {
  const [evening, hourMs] = [new Date(2030, 11, 31, 20, 0), 3_600_000];
  expect([1, 4, 5].map((hours) => formatUpcoming(hours * hourMs - 200, evening))).toEqual([
    "Today at 21:00",
    "Tomorrow at 00:00",
    "Tomorrow at 01:00",
  ]);
});
