import type { Replay, Seat } from "@/shared/api/schema.generated";
import { narrate } from "@/shared/game/narration";
import { nameOf, totalBid, winnersText } from "@/shared/game/sides";
import type { ReplayStep } from "../replaySteps";

export function captionOf({ kind, view, event }: ReplayStep, seats: Seat[]): string {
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

export function endingOf(replay: Replay, { view }: ReplayStep, seats: Seat[]): string {
  if (replay.void) return "The game was called off here.";
  const leavers = replay.forfeits.map((seat) => nameOf(view, seats, seat)).join(" & ");
  return `${leavers && `${leavers} forfeited. `}${winnersText(view, seats, replay.winners)}.`;
}
