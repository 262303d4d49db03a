import type { Bid, SideScore } from "../api/generated";
import { signed } from "../words/numbers";
import { arithmetic } from "./arithmetic";
import "./sums.css";

export function Sum({ score, bids, tricks }: { score: SideScore; bids: Bid[]; tricks: number[] }) {
  return (
    <dl class="sum">
      {arithmetic(score, bids, tricks).map(({ text, points }) => (
        <div key={text}>
          <dt>{text}</dt>
          <dd>{signed(points)}</dd>
        </div>
      ))}
      <div class="sum-total">
        <dt>This hand</dt>
        <dd class={score.points < 0 ? "bad" : "good"}>{signed(score.points)}</dd>
      </div>
    </dl>
  );
}
