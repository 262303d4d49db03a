import { expect, test } from "vitest";
import type { Over } from "@/shared/api/schema.generated";
import { game } from "@/shared/game/testBuilders";
import { SavedResult } from "./savedResult";

const ENDING = { game: game({ seat: null, winners: [0, 2] }), over: { winners: [0, 2] } as Over };

function afterReload(): SavedResult {
  const items = new Map<string, string>();
  const storage = () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  });
  new SavedResult(storage).save(ENDING, "build 1");
  return new SavedResult(storage);
}

test("a watched game's ending outlasts a reload", () => {
  expect(afterReload().load("g", "build 1")).toEqual(ENDING);
});

test("it is not shown for another game, nor by another build", () => {
  expect(afterReload().load("other", "build 1")).toBeNull();
  expect(afterReload().load("g", "build 2")).toBeNull();
});

test("blocked storage keeps nothing, and breaks nothing", () => {
  const saved = new SavedResult(() => {
    throw new Error("blocked");
  });
  saved.save(ENDING, "build 1");
  expect(saved.load("g", "build 1")).toBeNull();
});
