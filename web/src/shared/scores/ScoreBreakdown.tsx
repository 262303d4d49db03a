import type { Bid, SideScore } from "@/shared/api/schema.generated";
import { formatSigned } from "@/shared/text/format";
import { scoreLines } from "./scoreLines";
import "./scores.css";

export function ScoreBreakdown({
  score,
  bids,
  tricks,
}: {
  score: SideScore;
  bids: Bid[];
  tricks: number[];
}) {
  return (
    <dl class="score-breakdown">
      {scoreLines(score, bids, tricks).map(({ text, points }) => (
        <div key={text}>
          <dt>{text}</dt>
          <dd>{formatSigned(points)}</dd>
        </div>
      ))}
      <div class="score-total">
        <dt>This hand</dt>
        <dd class={score.points < 0 ? "bad" : "good"}>{formatSigned(score.points)}</dd>
      </div>
    </dl>
  );
}
