import type { Card, Proof, Rules, View } from "@/shared/api/schema.generated";
import { cardName } from "@/shared/cards/cards";
import type { HandObservation, Observation } from "./dealObservations";
import { commitmentTo, dealKey, firstDealer, shuffledDeck } from "./shuffle";

/** Why a proof that fits everything seen proves less than it might. */
export type Caveat = "afterwards" | "watched" | "late" | "left_out" | "gaps";

export type Verdict =
  | { holds: false; fault: string }
  | { holds: true; caveat: Caveat | null; cards: number; hands: number };

type Ending = Pick<View, "rules" | "seat" | "hand_number">;

/** Checks the revealed seed against all that this browser saw of the game, and any replay. */
export function verifyDeals(
  proof: Proof | null,
  seen: Observation[],
  ending: Ending,
  replayed: Observation[] = [],
): Verdict {
  if (!proof) return { holds: false, fault: "The server did not reveal its seed." };
  const hands = byHand(seen);
  const fault =
    commitmentFault(proof, seen, ending.rules) ??
    dealFault(proof, byHand([...seen, ...replayed]), ending.rules);
  if (fault) return { holds: false, fault };
  const cards = [...hands.values()].reduce((sum, hand) => sum + new Set(cardsIn(hand)).size, 0);
  return {
    holds: true,
    caveat: caveatOf(proof, seen, hands.size, ending),
    cards,
    hands: hands.size,
  };
}

function commitmentFault(proof: Proof, seen: Observation[], { players }: Rules): string | null {
  const { seed, contributions } = proof;
  const isWellFormed =
    /^[0-9a-f]{64}$/.test(seed) &&
    contributions.length === players &&
    contributions.every((each) => /^([0-9a-f]{32})?$/.test(each));
  if (!isWellFormed) return "The proof is not in the published form.";
  const hash = commitmentTo(seed);
  if ([proof.commitment, ...textsOf(seen, "commitment")].some((shown) => shown !== hash)) {
    return "The seed is not the one that the server committed to.";
  }
  if (textsOf(seen, "contributions").some((shown) => shown !== contributions.join(","))) {
    return "The players' randomness is not what it was during the game.";
  }
  return null;
}

function dealFault(
  proof: Proof,
  hands: Map<number, HandObservation[]>,
  rules: Rules,
): string | null {
  const key = dealKey(proof);
  for (const [hand, seen] of hands) {
    const dealer = (firstDealer(key, rules.players) + hand - 1) % rules.players;
    const deck = shuffledDeck(key, rules, hand);
    for (const [kind, , at, what] of seen) {
      if (kind === "dealer" && at !== dealer) return `The seed gives hand ${hand} another dealer.`;
      const isMisplaced =
        (kind === "drawn" && deck[at] !== what) ||
        (kind === "held" && holderOf(deck.indexOf(what), dealer, seen, rules) !== at) ||
        (kind === "side" && (holderOf(deck.indexOf(what), dealer, seen, rules) ?? -1) % 2 !== at);
      if (isMisplaced) return `In hand ${hand}, the seed puts the ${cardName(what)} elsewhere.`;
    }
  }
  return null;
}

/** The seat that gets the card at this place in the deck, or null if none does. */
function holderOf(place: number, dealer: number, seen: HandObservation[], { players }: Rules) {
  if (place < 0) return null;
  if (players > 2) return (dealer + 1 + place) % players;
  const pick = Math.floor(place / 2);
  const discardedBy = place % 2 === 0 ? "discard" : "keep";
  const wasDiscarded = seen.some(
    ([kind, , at, choice]) => kind === "chose" && at === pick && choice === discardedBy,
  );
  return wasDiscarded ? null : (dealer + 1 + pick) % players;
}

function caveatOf(proof: Proof, seen: Observation[], hands: number, ending: Ending): Caveat | null {
  const sent = textsOf(seen, "sent");
  if (!seen.some(([kind]) => kind === "running")) return "afterwards";
  if (ending.seat === null) return "watched";
  if (sent.length === 0) return "late";
  if (!sent.includes(proof.contributions[ending.seat] ?? "")) return "left_out";
  return hands < ending.hand_number ? "gaps" : null;
}

function byHand(seen: Observation[]): Map<number, HandObservation[]> {
  const hands = new Map<number, HandObservation[]>();
  for (const observation of seen) {
    if (observation.length !== 3 && observation.length !== 4) continue;
    hands.set(observation[1], [...(hands.get(observation[1]) ?? []), observation]);
  }
  return hands;
}

function cardsIn(hand: HandObservation[]): Card[] {
  return hand.flatMap(([kind, , , card]) =>
    kind === "held" || kind === "side" || kind === "drawn" ? [card] : [],
  );
}

function textsOf(seen: Observation[], wanted: "commitment" | "contributions" | "sent"): string[] {
  return seen.flatMap(([kind, text]) => (kind === wanted ? [text] : []));
}
