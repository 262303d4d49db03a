import { Chips } from "./Amounts";
import "./entry-and-payout.css";

export function EntryAndPayout({ terms }: { terms: { entry: number; payout: number } }) {
  return (
    <dl class="entry-and-payout">
      <div>
        <dt>Entry</dt>
        <dd>{terms.entry > 0 ? <Chips amount={terms.entry} /> : "Free"}</dd>
      </div>
      <div>
        <dt>A winner gets</dt>
        <dd>{terms.entry > 0 ? <Chips amount={terms.payout} /> : "The glory"}</dd>
      </div>
    </dl>
  );
}
