import type { Bid, Rules, SideScore } from "@/shared/api/schema.generated";
import { isNil } from "@/shared/game/sides";
import { plural } from "@/shared/text/format";

/** One side's hand. `bids` and `tricks` are those of its seats. */
export interface SideHand {
  rules: Rules;
  score: SideScore;
  bids: (Bid | null)[];
  tricks: number[];
}

export interface ScoreLine {
  text: string;
  points: number;
}

export const countsBags = ({ bag_rule = "ten" }: Rules) =>
  bag_rule === "ten" || bag_rule === "five";

/** Explains the score line by line, in the terms of the table's own rules. */
export function scoreLines({ rules, score, bids, tricks }: SideHand): ScoreLine[] {
  if (!bids.some(Boolean)) {
    return [{ text: `${plural(score.contract_tricks, "trick")} × 10`, points: score.points }];
  }
  const lines: ScoreLine[] = [];
  if (score.contract > 0) {
    lines.push({ text: contractInWords(rules, score), points: score.contract_points });
  }
  if (score.overtrick_points > 0) {
    lines.push({ text: `${score.overtrick_points} over × 1`, points: score.overtrick_points });
  }
  const nils = bids.flatMap((bid, seat) =>
    isNil(bid) ? [nilInWords(bid, tricks[seat] ?? 0)] : [],
  );
  if (nils.length > 0) lines.push({ text: nils.join(", "), points: score.nil_points });
  if (score.bag_points < 0) {
    lines.push({ text: `${plural(score.bag_points / -10, "bag")} × 10`, points: score.bag_points });
  }
  return lines;
}

/** What the lines leave unsaid, if anything. */
export function bagsInWords({ rules, score }: SideHand): string {
  const { new_bags, bags, contract, contract_tricks } = score;
  if (!countsBags(rules)) return rules.bag_rule === "free" ? "Bags are free" : "";
  const fromNils = new_bags - Math.max(0, contract_tricks - contract);
  const source = fromNils > 0 ? ` (${fromNils} from nil)` : "";
  return new_bags > 0 ? `+${plural(new_bags, "bag")}${source}, now ${bags}` : plural(bags, "bag");
}

function contractInWords(rules: Rules, { contract, contract_tricks, contract_points }: SideScore) {
  const short = contract - contract_tricks;
  if (short <= 0) {
    return contract_points === 10 * contract
      ? `Made ${contract} × 10`
      : `Made ${contract}, for 200`;
  }
  if (rules.missed === "zero") return `Missed ${contract}, for nothing`;
  return rules.missed === "short" ? `Missed by ${short} × 10` : `Missed ${contract} × 10`;
}

function nilInWords(bid: Bid | null, taken: number): string {
  return `${bid === "blind" ? "Blind nil" : "Nil"} ${taken ? "failed" : "made"}`;
}
