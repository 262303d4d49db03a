import { bytesToHex } from "@noble/hashes/utils.js";
import cases from "@tests/rules/proof_cases.json";
import { expect, test } from "vitest";
import type { Rules } from "@/shared/api/schema.generated";
import { rules } from "@/shared/game/testBuilders";
import { commitmentTo, dealKey, drawBelow, firstDealer, shuffledDeck } from "./shuffle";

test.each(cases)("Python's example $# ($mode, $players players) comes out alike", (example) => {
  const key = dealKey(example.proof);
  const deckOf = (hand: number) =>
    shuffledDeck(key, { ...rules(), ...example } as Rules, hand).join(" ");
  expect(commitmentTo(example.proof.seed)).toBe(example.proof.commitment);
  expect(bytesToHex(key)).toBe(example.key);
  expect(firstDealer(key, example.players)).toBe(example.first_dealer);
  expect(example.decks.map((_, index) => deckOf(index + 1))).toEqual(example.decks);
});

test("a word that would favour low numbers is passed over", () => {
  const firstUnfair = 2 ** 32 - (2 ** 32 % 52);
  expect(drawBelow(52, [firstUnfair, 7].values())).toBe(7);
  expect(drawBelow(52, [firstUnfair - 1, 7].values())).toBe(51);
});
