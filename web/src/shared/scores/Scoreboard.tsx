import type { Seat, View } from "@/shared/api/schema.generated";
import { SuitIcon } from "@/shared/cards/SuitIcon";
import { bidsItself, contractOf, type Side, sidesOf, totalBid } from "@/shared/game/sides";
import { Icon } from "@/shared/graphics/Icon";
import { tricksOf } from "@/shared/rules/deck";
import { ruleFor } from "@/shared/rules/ruleOptions";
import { formatNumber } from "@/shared/text/format";
import { SideName } from "./SideName";
import { countsBags } from "./scoreLines";
import "./scoreboard.css";

interface Props {
  view: View;
  seats: Seat[];
  /** An `eventName`, which takes the place of the target. */
  event?: string;
  onOpen(): void;
}

export function Scoreboard({ view, seats, event, onOpen }: Props) {
  const sides = sidesOf(view, seats);
  return (
    <button
      type="button"
      class="scoreboard"
      title="Open the scoresheet"
      data-sides={sides.length}
      onClick={onOpen}
    >
      <span class="visually-hidden">Scoresheet.</span>
      <span class="scoreboard-sides">
        {sides.map((side) => (
          <SideScore key={side.index} view={view} side={side} sides={sides} />
        ))}
      </span>
      <span class="scoreboard-facts">
        <span>
          Hand <b>{view.hand_number}</b>
          {view.rules.hand_limit !== ruleFor("hand_limit").default && `/${view.rules.hand_limit}`}
        </span>
        <span>
          {event ?? (
            <>
              To <b>{view.rules.target}</b>
            </>
          )}
        </span>
        <span>
          {bidsItself(view) ? (
            "No bids"
          ) : (
            <>
              Bids <b>{totalBid(view)}</b>/{tricksOf(view.rules)}
            </>
          )}
        </span>
        {!view.rules.lead_spades && (
          <span>
            <SuitIcon suit="S" /> {view.spades_broken ? <b>broken</b> : "unbroken"}
            <span class="visually-hidden"> spades</span>
          </span>
        )}
      </span>
    </button>
  );
}

function SideScore({ view, side, sides }: { view: View; side: Side; sides: Side[] }) {
  const { bid, taken } = contractOf(view, side);
  const score = formatNumber(view.standing.scores[side.index] ?? 0);
  return (
    <span class="scoreboard-side" data-side={side.colour}>
      <SideName side={side} sides={sides} />
      <b class="scoreboard-score" data-long={score.length > 3}>
        {score}
      </b>
      {countsBags(view.rules) && (
        <span class="scoreboard-bags" title="Bags">
          <Icon name="bag" />
          {view.standing.bags[side.index]}
          <span class="visually-hidden"> bags</span>
        </span>
      )}
      {view.rules.game === "pairs" && (
        <span class="scoreboard-contract" title="Tricks taken, of the contract">
          <b>{taken}</b>
          {!bidsItself(view) && (
            <>
              {" "}
              of <b>{bid}</b>
            </>
          )}
          <span class="visually-hidden"> tricks</span>
        </span>
      )}
    </span>
  );
}
