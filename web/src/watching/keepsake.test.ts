import { expect, test } from "vitest";
import type { Over } from "../api/generated";
import { game } from "../game/positions";
import { Keepsake } from "./keepsake";

const ENDING = { game: game({ seat: null, winners: [0, 2] }), over: { winners: [0, 2] } as Over };

function afterReload(): Keepsake {
  const items = new Map<string, string>();
  const shelf = () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  });
  new Keepsake(shelf).keep(ENDING, "build 1");
  return new Keepsake(shelf);
}

test("a watched game's ending outlasts a reload", () => {
  expect(afterReload().recall("g", "build 1")).toEqual(ENDING);
});

test("it is not shown for another game, nor by another build", () => {
  expect(afterReload().recall("other", "build 1")).toBeNull();
  expect(afterReload().recall("g", "build 2")).toBeNull();
});

test("blocked storage keeps nothing, and breaks nothing", () => {
  const keepsake = new Keepsake(() => {
    throw new Error("blocked");
  });
  keepsake.keep(ENDING, "build 1");
  expect(keepsake.recall("g", "build 1")).toBeNull();
});
