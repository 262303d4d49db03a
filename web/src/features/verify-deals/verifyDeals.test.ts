import cases from "@tests/rules/proof_cases.json";
import { describe, expect, test } from "vitest";
import type { Card, GameView, Proof, SeenPick, View } from "@/shared/api/schema.generated";
import { cards, rules, view } from "@/shared/game/testBuilders";
import { type Observation, observeGameView, observeUpdate, observeView } from "./dealObservations";
import { commitmentTo } from "./shuffle";
import { verifyDeals } from "./verifyDeals";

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

function seenIn(shown: View, { proof }: Example = four): Observation[] {
  return observeGameView({ ...proof, view: shown } as unknown as GameView);
}

const sent = (randomness = four.proof.contributions[0] ?? ""): Observation => ["sent", randomness];
const honest = [sent(), ...seenIn(dealt())];
const verified = (seen: Observation[], proof: Proof | null = four.proof, ending = view()) =>
  verifyDeals(proof, seen, ending);
const failedWith = (words: string) => ({ holds: false, fault: expect.stringContaining(words) });

test("an honest deal is verified, and its cards are counted", () => {
  const trick = [{ seat: 3, card: firstOf(3) }];
  const verdict = verified([...honest, ...observeView(dealt({ trick }))]);
  expect(verdict).toEqual({ holds: true, caveat: null, cards: 14, hands: 1 });
});

describe("the check fails on", () => {
  test("a changed card in the hand", () => {
    const hand = [firstOf(1), ...dealtTo(0).slice(1)];
    expect(verified([sent(), ...seenIn(dealt({ hand }))])).toEqual(failedWith("elsewhere"));
  });

  test("a card that another seat played but was not dealt", () => {
    const trick = [{ seat: 3, card: firstOf(2) }];
    expect(verified([...honest, ...observeView(dealt({ trick }))])).toEqual(
      failedWith("elsewhere"),
    );
  });

  test("a card that is not in the deck", () => {
    expect(verified(seenIn(dealt({ hand: ["BJ"] })))).toEqual(failedWith("big joker"));
  });

  test("another dealer", () => {
    const dealer = (dealerOf(four) + 1) % 4;
    expect(verified(seenIn(dealt({ dealer })))).toEqual(failedWith("another dealer"));
  });

  test("a changed seed, even with a commitment to match", () => {
    const seed = OTHER + OTHER;
    const rehashed = { ...four.proof, seed, commitment: commitmentTo(seed) };
    expect(verified(honest, { ...four.proof, seed })).toEqual(failedWith("committed"));
    expect(verified(honest, rehashed)).toEqual(failedWith("committed"));
  });

  test("a commitment that was replaced after the opening", () => {
    expect(verified([["commitment", OTHER + OTHER], ...honest])).toEqual(failedWith("committed"));
  });

  test("a changed contribution, whenever it was changed", () => {
    const proof = { ...four.proof, contributions: four.proof.contributions.with(2, OTHER) };
    expect(verified(honest, proof)).toEqual(failedWith("randomness"));
    expect(verified(seenIn(dealt(), { ...four, proof }), proof).holds).toBe(false);
  });

  test("a proof that is missing or malformed", () => {
    expect(verified(honest, null)).toEqual(failedWith("did not reveal"));
    expect(verified(honest, { ...four.proof, seed: "xyz" })).toEqual(failedWith("form"));
    expect(verified(honest, { ...four.proof, contributions: [] })).toEqual(failedWith("form"));
  });
});

test.each([
  ["late", seenIn(dealt()), view()],
  ["left_out", [sent(OTHER), ...seenIn(dealt())], view()],
  ["gaps", honest, view({ hand_number: 2 })],
  ["watched", seenIn(dealt({ seat: null, hand: [] })), view({ seat: null })],
  ["afterwards", seenIn(dealt({ to_act: null })), view()],
])("a proof that holds is not oversold: %s", (caveat, seen, ending) => {
  expect(verified(seen, four.proof, ending)).toMatchObject({ holds: true, caveat });
});

test("both hands are seen in the update that ends one and deals the next", () => {
  const ending = (last: Card, next: Card[]) =>
    observeUpdate(dealt({ hand: [] }), {
      events: [
        { type: "card_played", seat: 2, card: last },
        { type: "trick_won", seat: 2 },
        { type: "hand_began", number: 2, dealer: dealerOf(four, 2) },
        { type: "cards_dealt", cards: next },
      ],
    });
  expect(verified(ending(firstOf(2), dealtTo(0, 2)))).toMatchObject({ holds: true, hands: 2 });
  expect(verified(ending(firstOf(1), dealtTo(0, 2)))).toEqual(failedWith("hand 1"));
  expect(verified(ending(firstOf(2), dealtTo(1, 2)))).toEqual(failedWith("hand 2"));
});

describe("in a draft", () => {
  const [a, b, c, d, e] = deckOf(two) as [Card, Card, Card, Card, Card];
  const [other, seat] = [dealerOf(two), 1 - dealerOf(two)];
  const mine: SeenPick = { seat, choice: "discard", kept: b, discarded: a };
  const theirs: SeenPick = { seat: other, choice: "keep", kept: null, discarded: null };

  function holds(changes: Partial<View>) {
    const drafted = { seat, dealer: other, hand: [b], picks: [mine, theirs], ...changes };
    const shown = view({ rules: rules("cutthroat", 2), ...drafted });
    return verified(seenIn(shown, two), two.proof, shown).holds;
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

test("a passed card is checked against its giver, or against its side if the pass was unseen", () => {
  const [given, theirs] = [firstOf(0), firstOf(1)];
  const passes = [
    { seat: 0, card: given },
    { seat: 1, card: null },
  ];
  const verdictOn = (trick: View["trick"]) =>
    verified([...honest, ...observeView(dealt({ hand: [], passes, trick }))]);
  expect(
    verdictOn([
      { seat: 2, card: given },
      { seat: 3, card: theirs },
    ]).holds,
  ).toBe(true);
  expect(verdictOn([{ seat: 3, card: firstOf(2) }])).toEqual(failedWith("elsewhere"));
  expect(verdictOn([{ seat: 2, card: dealtTo(0)[1] as Card }])).toEqual(failedWith("elsewhere"));
});
