import { describe, expect, test } from "vitest";
import cases from "../../../tests/rules/proof_cases.json";
import type { Card, GameView, Proof, SeenPick, View } from "../api/generated";
import { cards, rules, view } from "../game/positions";
import { commitmentTo } from "./shuffle";
import { inGameView, inUpdate, inView, type Sighting } from "./sightings";
import { verdictOn } from "./verdict";

type Example = (typeof cases)[number];

const four = cases[0] as Example;
const two = cases.find(({ players }) => players === 2) as Example;
const OTHER = "0".repeat(32);

const deckOf = ({ decks }: Example, hand = 1) => cards(decks[hand - 1] ?? "");
const dealerOf = (example: Example, hand = 1) =>
  (example.first_dealer + hand - 1) % example.players;
const dealtTo = (seat: number, hand = 1) =>
  deckOf(four, hand).filter((_, place) => (dealerOf(four, hand) + 1 + place) % 4 === seat);
const firstOf = (seat: number, hand = 1) => dealtTo(seat, hand)[0] as Card;
const dealt = (changes: Partial<View> = {}) =>
  view({ dealer: dealerOf(four), hand: dealtTo(0), ...changes });

function seenIn(shown: View, { proof }: Example = four): Sighting[] {
  return inGameView({ ...proof, view: shown } as unknown as GameView);
}

const sent = (randomness = four.proof.contributions[0] ?? ""): Sighting => ["sent", randomness];
const honest = [sent(), ...seenIn(dealt())];
const judged = (seen: Sighting[], proof: Proof | null = four.proof, ending = view()) =>
  verdictOn(proof, seen, ending);
const faulted = (words: string) => ({ holds: false, fault: expect.stringContaining(words) });

test("an honest deal is verified, and its cards are counted", () => {
  const trick = [{ seat: 3, card: firstOf(3) }];
  const verdict = judged([...honest, ...inView(dealt({ trick }))]);
  expect(verdict).toEqual({ holds: true, caveat: null, cards: 14, hands: 1 });
});

describe("the check fails on", () => {
  test("a changed card in the hand", () => {
    const hand = [firstOf(1), ...dealtTo(0).slice(1)];
    expect(judged([sent(), ...seenIn(dealt({ hand }))])).toEqual(faulted("elsewhere"));
  });

  test("a card that another seat played but was not dealt", () => {
    const trick = [{ seat: 3, card: firstOf(2) }];
    expect(judged([...honest, ...inView(dealt({ trick }))])).toEqual(faulted("elsewhere"));
  });

  test("a card that is not in the deck", () => {
    expect(judged(seenIn(dealt({ hand: ["BJ"] })))).toEqual(faulted("big joker"));
  });

  test("another dealer", () => {
    const dealer = (dealerOf(four) + 1) % 4;
    expect(judged(seenIn(dealt({ dealer })))).toEqual(faulted("another dealer"));
  });

  test("a changed seed, even with a commitment to match", () => {
    const seed = OTHER + OTHER;
    const rehashed = { ...four.proof, seed, commitment: commitmentTo(seed) };
    expect(judged(honest, { ...four.proof, seed })).toEqual(faulted("committed"));
    expect(judged(honest, rehashed)).toEqual(faulted("committed"));
  });

  test("a commitment that was replaced after the opening", () => {
    expect(judged([["commitment", OTHER + OTHER], ...honest])).toEqual(faulted("committed"));
  });

  test("a changed contribution, whenever it was changed", () => {
    const proof = { ...four.proof, contributions: four.proof.contributions.with(2, OTHER) };
    expect(judged(honest, proof)).toEqual(faulted("randomness"));
    expect(judged(seenIn(dealt(), { ...four, proof }), proof).holds).toBe(false);
  });

  test("a proof that is missing or malformed", () => {
    expect(judged(honest, null)).toEqual(faulted("did not reveal"));
    expect(judged(honest, { ...four.proof, seed: "xyz" })).toEqual(faulted("form"));
    expect(judged(honest, { ...four.proof, contributions: [] })).toEqual(faulted("form"));
  });
});

test.each([
  ["late", seenIn(dealt()), view()],
  ["left_out", [sent(OTHER), ...seenIn(dealt())], view()],
  ["gaps", honest, view({ hand_number: 2 })],
  ["watched", seenIn(dealt({ seat: null, hand: [] })), view({ seat: null })],
  ["afterwards", seenIn(dealt({ to_act: null })), view()],
])("a proof that holds is not oversold: %s", (caveat, seen, ending) => {
  expect(judged(seen, four.proof, ending)).toMatchObject({ holds: true, caveat });
});

test("both hands are seen in the update that ends one and deals the next", () => {
  const ending = (last: Card, next: Card[]) =>
    inUpdate(dealt({ hand: [] }), {
      events: [
        { type: "card_played", seat: 2, card: last },
        { type: "trick_won", seat: 2 },
        { type: "hand_began", number: 2, dealer: dealerOf(four, 2) },
        { type: "cards_dealt", cards: next },
      ],
    });
  expect(judged(ending(firstOf(2), dealtTo(0, 2)))).toMatchObject({ holds: true, hands: 2 });
  expect(judged(ending(firstOf(1), dealtTo(0, 2)))).toEqual(faulted("hand 1"));
  expect(judged(ending(firstOf(2), dealtTo(1, 2)))).toEqual(faulted("hand 2"));
});

describe("in a draft", () => {
  const [a, b, c, d, e] = deckOf(two) as [Card, Card, Card, Card, Card];
  const [other, seat] = [dealerOf(two), 1 - dealerOf(two)];
  const mine: SeenPick = { seat, choice: "discard", kept: b, discarded: a };
  const theirs: SeenPick = { seat: other, choice: "keep", kept: null, discarded: null };

  function holds(changes: Partial<View>) {
    const drafted = { seat, dealer: other, hand: [b], picks: [mine, theirs], ...changes };
    const shown = view({ rules: rules("cutthroat", 2), ...drafted });
    return judged(seenIn(shown, two), two.proof, shown).holds;
  }

  test("the card on offer must be the deck's next", () => {
    expect([holds({ drawn: e }), holds({ drawn: d })]).toEqual([true, false]);
  });

  test("a discard must be the card that was drawn", () => {
    expect(holds({ picks: [{ ...mine, discarded: e }] })).toBe(false);
  });

  test("the opponent can play only what they kept", () => {
    const played = (card: Card) => holds({ trick: [{ seat: other, card }] });
    expect([played(c), played(d), played(a)]).toEqual([true, false, false]);
  });
});
