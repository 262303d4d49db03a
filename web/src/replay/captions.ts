import type { Replay, Seat } from "../api/generated";
import { narrate } from "../game/narration";
import { nameOf, totalBid, victoryOf } from "../game/sides";
import type { Step } from "./steps";

export function captionOf({ kind, view, event }: Step, seats: Seat[]): string {
  const who = (seat: number) => nameOf(view, seats, seat);
  const told = (event && narrate(event, view, seats)) ?? "";
  switch (kind) {
    case "start":
      return view.rules.players === 2 ? "The draft begins." : `${who(view.dealer)} dealt.`;
    case "bid":
      return view.phase === "play" ? `The bids are in: ${totalBid(view)} of 13 tricks.` : told;
    case "trick":
      return `${who(view.tricks.at(-1)?.winner ?? 0)} took trick ${view.tricks.length}.`;
    case "score":
      return `Hand ${view.hand_number} is scored.`;
    default:
      return told;
  }
}

export function endingOf(replay: Replay, { view }: Step, seats: Seat[]): string {
  if (replay.void) return "The game was called off here.";
  const leavers = replay.forfeits.map((seat) => nameOf(view, seats, seat)).join(" & ");
  return `${leavers && `${leavers} forfeited. `}${victoryOf(view, seats, replay.winners)}.`;
}
