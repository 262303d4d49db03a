import { expect, test } from "vitest";
import { narrate, turnPrompt } from "./narration";
import { game, view } from "./testBuilders";

const { seats } = game();

test("cards are spoken in full", () => {
  expect(narrate({ type: "card_played", seat: 1, card: "TH" }, view(), seats)).toBe(
    "Bo played the 10 of hearts.",
  );
  expect(narrate({ type: "card_played", seat: 0, card: "BJ" }, view(), seats)).toBe(
    "You played the big joker.",
  );
});

test("a hidden pick is told by its choice alone", () => {
  const pick = { seat: 1, choice: "discard", kept: null, discarded: null } as const;
  expect(narrate({ type: "card_picked", pick }, view(), seats)).toBe("Bo took the second card.");
});

test("the prompt says whose turn it is, and for what", () => {
  expect(turnPrompt(view(), seats)).toBe("Your turn to lead");
  expect(turnPrompt(view({ to_act: 2, phase: "bid" }), seats)).toBe("Cy is bidding…");
});
