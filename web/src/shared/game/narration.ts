import type { Card, Seat, SeenPick, View } from "@/shared/api/schema.generated";
import { cardName } from "@/shared/cards/cards";
import { sortCards, spokenName } from "@/shared/rules/deck";
import { countsBags } from "@/shared/scores/scoreLines";
import { formatNumber, plural } from "@/shared/text/format";
import { bidName } from "@/shared/text/gameLabels";
import { cardsToPass, passedBy } from "./passing";
import type { GameEvent } from "./reducer";
import { bidsItself, isNil, nameOf, sidesOf } from "./sides";

/** What a screen reader says of an event; `view` is the game after it. */
export function narrate(event: GameEvent, view: View, seats: Seat[]): string | null {
  const who = (seat: number) => nameOf(view, seats, seat);
  const named = (card: Card) => spokenName(view.rules, card);
  switch (event.type) {
    case "hand_began":
      return `Hand ${event.number}.`;
    case "blind_answered":
      return `${who(event.seat)} ${event.choice === "blind" ? "bid blind nil" : "chose to look"}.`;
    case "cards_dealt":
      if (view.seat === null) return "The cards are dealt.";
      return `You hold: ${sortCards(view.rules, event.cards, "high_to_low").map(named).join(", ")}.`;
    case "card_picked":
      return `${who(event.pick.seat)} ${pickInWords(event.pick)}.`;
    case "bid_placed":
      return `${who(event.seat)} bid ${bidName(event.bid)}.`;
    case "card_passed":
      return `${who(event.seat)} passed ${event.card ? `the ${named(event.card)}` : "a card"}.`;
    case "cards_received":
      if (event.seat !== view.seat) return null;
      return `You got the ${event.cards.map(named).join(" and the ")}.`;
    case "card_played":
      return `${who(event.seat)} played the ${named(event.card)}.`;
    case "spades_broken":
      return view.rules.lead_spades ? null : "Spades are broken.";
    case "trick_won":
      return `${who(event.seat)} took the trick.`;
    case "hand_scored":
      return `The score: ${scoresInWords(view, seats)}.`;
    case "seat_away":
      return `${who(event.seat)} missed a turn.`;
    case "seat_back":
      return `${who(event.seat)} came back.`;
    case "seat_forfeited":
      return `${who(event.seat)} left the game.`;
    case "game_paused":
      return `${who(event.pause.seat)} paused the game.`;
    case "game_resumed":
      return "The game goes on.";
    default:
      return null;
  }
}

/** Whose turn it is, and for what. */
export function turnPrompt(view: View, seats: Seat[]): string {
  if (view.to_act === null) return "";
  if (view.to_act !== view.seat) {
    if (view.tricks.length === 0 && bidsItself(view)) return "No bids: each trick scores 10";
    const doing = {
      blind: "deciding",
      draft: "drafting",
      bid: "bidding",
      pass: "passing",
      play: "playing",
      done: "",
    };
    return `${nameOf(view, seats, view.to_act)} is ${doing[view.phase]}…`;
  }
  if (view.phase === "blind") return "Your turn: bid blind nil, or look?";
  if (view.drawn) return `Your turn: keep the ${cardName(view.drawn)}?`;
  if (view.phase === "bid") return "Your turn to bid";
  if (view.phase === "pass") return passPrompt(view, view.to_act);
  const isFirstTrick = view.tricks.length === 0;
  const mustLeadLowClub = isFirstTrick && view.rules.low_club;
  const prompt =
    view.trick.length > 0
      ? "Your turn to play"
      : `Your turn to lead${mustLeadLowClub ? " the low club" : ""}`;
  return isFirstTrick && bidsItself(view) ? `No bids this hand. ${prompt}` : prompt;
}

function passPrompt(view: View, seat: number): string {
  const [all, named] = [cardsToPass(view, seat), passedBy(view, seat).length];
  const which = all === 1 ? "a card" : `card ${named + 1} of ${all}`;
  return isNil(view.bids[seat]) ? `Pass ${which} to your partner` : `Pass ${which} back`;
}

export function pickInWords({ choice, kept, discarded }: SeenPick): string {
  if (kept && discarded)
    return `kept the ${cardName(kept)} and discarded the ${cardName(discarded)}`;
  return choice === "keep" ? "kept the first card" : "took the second card";
}

function scoresInWords(view: View, seats: Seat[]): string {
  const { scores, bags } = view.standing;
  const withBags = (count = 0) => (countsBags(view.rules) ? ` with ${plural(count, "bag")}` : "");
  return sidesOf(view, seats)
    .map(({ name, index }) => `${name} ${formatNumber(scores[index] ?? 0)}${withBags(bags[index])}`)
    .join("; ");
}
