import type { HandResult, Rules, Seat, View } from "@/shared/api/schema.generated";
import { isNil, type Side, sidesOf } from "@/shared/game/sides";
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
        <SideColumn key={side.index} side={side} sides={sides} rules={view.rules} result={result} />
      ))}
    </div>
  );
}

interface ColumnProps {
  side: Side;
  sides: Side[];
  rules: Rules;
  result: HandResult;
}

function SideColumn({ side, sides, rules, result }: ColumnProps) {
  const score = result.sides[side.index];
  if (!score) return null;
  const bids = side.seats.map((seat) => result.bids[seat] ?? null);
  const tricks = side.seats.map((seat) => result.tricks[seat] ?? 0);
  const hand = { rules, score, bids, tricks };
  const helped = rules.nil_helps && bids.some((bid, seat) => isNil(bid) && tricks[seat]);
  return (
    <div class="side-score" data-side={side.colour}>
      <h3>
        <SideName side={side} sides={sides} />
      </h3>
      <small>
        <span class="nowrap">{bids.some(Boolean) ? `Bid ${bids.join(" + ")}` : "No bids"},</span>{" "}
        <span class="nowrap">took {tricks.join(" + ")}</span>
        {helped && ", which all count"}
      </small>
      <ScoreBreakdown hand={hand} />
      <p>
        <small>{bagsInWords(hand).replace("now ", "now\u00a0")}</small>
        <b>
          <span class="visually-hidden">Score </span>
          {formatNumber(result.standing.scores[side.index] ?? 0)}
        </b>
      </p>
    </div>
  );
}
