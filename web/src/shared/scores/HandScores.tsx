import type { Bid, HandResult, Seat, View } from "@/shared/api/schema.generated";
import { type Side, sidesOf } from "@/shared/game/sides";
import { formatNumber } from "@/shared/text/format";
import { ScoreBreakdown } from "./ScoreBreakdown";
import { SideName } from "./SideName";
import { bagsInWords } from "./scoreLines";

export function HandScores({
  view,
  seats,
  result,
}: {
  view: View;
  seats: Seat[];
  result: HandResult;
}) {
  return (
    <div class="hand-scores">
      {sidesOf(view, seats).map((side, _, sides) => (
        <SideColumn key={side.index} side={side} sides={sides} result={result} />
      ))}
    </div>
  );
}

function SideColumn({ side, sides, result }: { side: Side; sides: Side[]; result: HandResult }) {
  const score = result.sides[side.index];
  if (!score) return null;
  const bids = side.seats.map((seat) => result.bids[seat] as Bid);
  const tricks = side.seats.map((seat) => result.tricks[seat] ?? 0);
  return (
    <div class="side-score" data-side={side.colour}>
      <h3>
        <SideName side={side} sides={sides} />
      </h3>
      <small>
        <span class="nowrap">Bid {bids.join(" + ")},</span>{" "}
        <span class="nowrap">took {tricks.join(" + ")}</span>
      </small>
      <ScoreBreakdown score={score} bids={bids} tricks={tricks} />
      <p>
        <small>{bagsInWords(score).replace("now ", "now\u00a0")}</small>
        <b>
          <span class="visually-hidden">Score </span>
          {formatNumber(result.standing.scores[side.index] ?? 0)}
        </b>
      </p>
    </div>
  );
}
