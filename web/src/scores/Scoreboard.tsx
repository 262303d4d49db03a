import type { Seat, View } from "../api/generated";
import { Icon } from "../art/Icon";
import { SuitMark } from "../cards/SuitMark";
import { contractOf, type Side, sidesOf, totalBid } from "../game/sides";
import { USUAL_PLAN } from "../hosting/plan";
import { figure } from "../words/numbers";
import "./scoreboard.css";

export function Scoreboard({ view, seats, onOpen }: { view: View; seats: Seat[]; onOpen(): void }) {
  const sides = sidesOf(view, seats);
  return (
    <button
      type="button"
      class="scoreboard"
      title="Open the scoresheet"
      data-sides={sides.length}
      onClick={onOpen}
    >
      <span class="spoken">Scoresheet.</span>
      <span class="scoreboard-sides">
        {sides.map((side) => (
          <SideScore key={side.index} view={view} side={side} />
        ))}
      </span>
      <span class="scoreboard-facts">
        <span>
          Hand <b>{view.hand_number}</b>
          {view.rules.hand_limit < USUAL_PLAN.hand_limit && `/${view.rules.hand_limit}`}
        </span>
        <span>
          To <b>{view.rules.target}</b>
        </span>
        <span>
          Bids <b>{totalBid(view)}</b>/13
        </span>
        <span>
          <SuitMark suit="S" /> {view.spades_broken ? <b>broken</b> : "unbroken"}
          <span class="spoken"> spades</span>
        </span>
      </span>
    </button>
  );
}

function SideScore({ view, side }: { view: View; side: Side }) {
  const { bid, taken } = contractOf(view, side);
  const score = figure(view.standing.scores[side.index] ?? 0);
  return (
    <span class="scoreboard-side" data-side={side.colour}>
      <bdi>{side.name}</bdi>
      <b class="scoreboard-score" data-long={score.length > 3}>
        {score}
      </b>
      <span class="scoreboard-bags" title="Bags">
        <Icon name="bag" />
        {view.standing.bags[side.index]}
        <span class="spoken"> bags</span>
      </span>
      {view.rules.game === "pairs" && (
        <span class="scoreboard-contract" title="Tricks taken, of the contract">
          <b>{taken}</b> of <b>{bid}</b>
          <span class="spoken"> tricks</span>
        </span>
      )}
    </span>
  );
}
