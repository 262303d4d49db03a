import { expect, test } from "vitest";
import { ObservationStorage } from "./observationStorage";

function browser() {
  const kept = new Map<string, string>();
  const storage = {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, value: string) => void kept.set(key, value),
    removeItem: (key: string) => void kept.delete(key),
  };
  return { kept, tab: () => new ObservationStorage(() => storage) };
}

test("every tab and reload contributes the same randomness to a game, and other to the next", () => {
  const { tab } = browser();
  const randomness = tab().randomnessFor("g");
  expect(randomness).toMatch(/^[0-9a-f]{32}$/);
  expect(tab().randomnessFor("g")).toBe(randomness);
  expect(tab().randomnessFor("h")).not.toBe(randomness);
});

test("two tabs add to each other's observations", () => {
  const { tab } = browser();
  const [first, second] = [tab(), tab()];
  first.add("g", [["dealer", 1, 0]]);
  second.add("g", [["dealer", 2, 1]]);
  first.add("g", [["dealer", 3, 2]]);
  second.add("g", [["dealer", 3, 2]]);
  expect(tab().of("g")).toHaveLength(3);
});

test("only the last eight games are kept", () => {
  const { tab, kept } = browser();
  for (let game = 1; game <= 20; game++) tab().add(`g${game}`, [["running"]]);
  expect([tab().of("g12"), tab().of("g13")]).toEqual([[], [["running"]]]);
  expect(kept.size).toBe(8 + 1);
});

test("a page whose storage is blocked still remembers its game", () => {
  const log = new ObservationStorage(() => {
    throw new DOMException("Blocked", "SecurityError");
  });
  const randomness = log.randomnessFor("g");
  expect(log.of("g")).toEqual([["sent", randomness]]);
});
