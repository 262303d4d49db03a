import type { Replay, Seat } from "@/shared/api/schema.generated";
import { narrate } from "@/shared/game/narration";
import { bidsItself, nameOf, totalBid, winnersText } from "@/shared/game/sides";
import { tricksOf } from "@/shared/rules/deck";
import type { ReplayStep } from "../replaySteps";

export function captionOf({ kind, view, event }: ReplayStep, seats: Seat[]): string {
  const who = (seat: number) => nameOf(view, seats, seat);
  const told = (event && narrate(event, view, seats)) ?? "";
  switch (kind) {
    case "start":
      if (view.rules.players === 2) return "The draft begins.";
      return `${who(view.dealer)} dealt.${bidsItself(view) ? " This hand bids itself." : ""}`;
    case "bid":
      return view.phase === "play"
        ? `The bids are in: ${totalBid(view)} of ${tricksOf(view.rules)} tricks.`
        : told;
    case "trick":
      return `${who(view.tricks.at(-1)?.winner ?? 0)} took trick ${view.tricks.length}.`;
    case "score":
      return `Hand ${view.hand_number} is scored.`;
    default:
      return told;
  }
}

export function endingOf(replay: Replay, { view }: ReplayStep, seats: Seat[]): string {
  if (replay.void) return "The game was called off here.";
  const leavers = replay.forfeits.map((seat) => nameOf(view, seats, seat)).join(" & ");
  return `${leavers && `${leavers} forfeited. `}${winnersText(view, seats, replay.winners)}.`;
}
