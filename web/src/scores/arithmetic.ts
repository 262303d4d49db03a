import type { Bid, SideScore } from "../api/generated";
import { isNil } from "../game/sides";
import { counted } from "../words/numbers";

export interface Step {
  text: string;
  points: number;
}

/** The server's sum for one side, in words. `bids` and `tricks` are those of the side's seats. */
export function arithmetic(score: SideScore, bids: Bid[], tricks: number[]): Step[] {
  const steps: Step[] = [];
  if (score.contract > 0) {
    const verdict = score.contract_points > 0 ? "Made" : "Missed";
    steps.push({ text: `${verdict} ${score.contract} × 10`, points: score.contract_points });
  }
  if (score.overtrick_points > 0) {
    steps.push({ text: `${score.overtrick_points} over × 1`, points: score.overtrick_points });
  }
  const nils = bids.flatMap((bid, seat) =>
    isNil(bid) ? [nilInWords(bid, tricks[seat] ?? 0)] : [],
  );
  if (nils.length > 0) steps.push({ text: nils.join(", "), points: score.nil_points });
  if (score.bag_points < 0) steps.push({ text: "Bag penalty", points: score.bag_points });
  return steps;
}

export function bagsInWords({ new_bags, bags }: SideScore): string {
  return new_bags > 0 ? `+${counted(new_bags, "bag")}, now ${bags}` : counted(bags, "bag");
}

function nilInWords(bid: Bid, taken: number): string {
  return `${bid === "blind" ? "Blind nil" : "Nil"} ${taken ? "failed" : "made"}`;
}
