import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Card, Proof, Rules } from "@/shared/api/schema.generated";
import { cardsOf } from "@/shared/rules/deck";

// The method of docs/fairness.md. It uses a library because plain HTTP has no `crypto.subtle`.

const WORD_BYTES = 4;

export const commitmentTo = (seed: string) => bytesToHex(sha256(hexToBytes(seed)));

export function dealKey({ seed, contributions }: Proof): Uint8Array {
  return hmac(sha256, hexToBytes(seed), utf8ToBytes(`contributions:${contributions.join(",")}`));
}

export const firstDealer = (key: Uint8Array, players: number) =>
  drawBelow(players, words(key, "dealer"));

/** Top card first. Hands are counted from 1. */
export function shuffledDeck(key: Uint8Array, rules: Rules, hand: number): Card[] {
  const deck = cardsOf(rules);
  const source = words(key, `deck:${hand}`);
  for (let last = deck.length - 1; last > 0; last--) {
    const other = drawBelow(last + 1, source);
    [deck[last], deck[other]] = [deck[other] as Card, deck[last] as Card];
  }
  return deck;
}

export function drawBelow(bound: number, source: Iterator<number>): number {
  // Words past the last whole multiple of the bound would favour the low numbers.
  const fairWords = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const word = source.next().value;
    if (word < fairWords) return word % bound;
  }
}

function* words(key: Uint8Array, purpose: string): Generator<number> {
  for (let block = 0; ; block++) {
    const digest = hmac(sha256, key, utf8ToBytes(`${purpose}:${block}`));
    const reader = new DataView(digest.buffer, digest.byteOffset);
    for (let at = 0; at < digest.length; at += WORD_BYTES) yield reader.getUint32(at);
  }
}
