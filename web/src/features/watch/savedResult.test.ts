import { expect, test } from "vitest";
import type { Over } from "@/shared/api/schema.generated";
import { game } from "@/shared/game/testBuilders";
import { savedResult } from "./savedResult";

const ENDING = { game: game({ seat: null, winners: [0, 2] }), over: { winners: [0, 2] } as Over };

test("a saved ending is shown only for its own game, and by the build that saved it", () => {
  savedResult.save(ENDING, "build 1");
  expect(savedResult.load("g", "build 1")).toEqual(ENDING);
  expect(savedResult.load("other", "build 1")).toBeNull();
  expect(savedResult.load("g", "build 2")).toBeNull();
});
