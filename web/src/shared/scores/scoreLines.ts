import type { Bid, SideScore } from "@/shared/api/schema.generated";
import { isNil } from "@/shared/game/sides";
import { plural } from "@/shared/text/format";

export interface ScoreLine {
  text: string;
  points: number;
}

/** Explains one side's score, line by line. `bids` and `tricks` are those of its seats. */
export function scoreLines(score: SideScore, bids: Bid[], tricks: number[]): ScoreLine[] {
  const lines: ScoreLine[] = [];
  if (score.contract > 0) {
    const outcome = score.contract_points > 0 ? "Made" : "Missed";
    lines.push({ text: `${outcome} ${score.contract} × 10`, points: score.contract_points });
  }
  if (score.overtrick_points > 0) {
    lines.push({ text: `${score.overtrick_points} over × 1`, points: score.overtrick_points });
  }
  const nils = bids.flatMap((bid, seat) =>
    isNil(bid) ? [nilInWords(bid, tricks[seat] ?? 0)] : [],
  );
  if (nils.length > 0) lines.push({ text: nils.join(", "), points: score.nil_points });
  if (score.bag_points < 0) lines.push({ text: "Bag penalty", points: score.bag_points });
  return lines;
}

export function bagsInWords({ new_bags, bags }: SideScore): string {
  return new_bags > 0 ? `+${plural(new_bags, "bag")}, now ${bags}` : plural(bags, "bag");
}

function nilInWords(bid: Bid, taken: number): string {
  return `${bid === "blind" ? "Blind nil" : "Nil"} ${taken ? "failed" : "made"}`;
}
