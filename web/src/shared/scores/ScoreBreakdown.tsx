import { formatSigned } from "@/shared/text/format";
import { type SideHand, scoreLines } from "./scoreLines";
import "./scores.css";

export function ScoreBreakdown({ hand }: { hand: SideHand }) {
  const { score } = hand;
  return (
    <dl class="score-breakdown">
      {scoreLines(hand).map(({ text, points }) => (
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
