import type { Bid, HandResult, Seat, View } from "../api/generated";
import { type Side, sidesOf } from "../game/sides";
import { figure } from "../words/numbers";
import { bagsInWords } from "./arithmetic";
import { Sum } from "./Sum";

export function HandSums({
  view,
  seats,
  result,
}: {
  view: View;
  seats: Seat[];
  result: HandResult;
}) {
  return (
    <div class="hand-sums">
      {sidesOf(view, seats).map((side) => (
        <SideSum key={side.index} side={side} result={result} />
      ))}
    </div>
  );
}

function SideSum({ side, result }: { side: Side; result: HandResult }) {
  const score = result.sides[side.index];
  if (!score) return null;
  const bids = side.seats.map((seat) => result.bids[seat] as Bid);
  const tricks = side.seats.map((seat) => result.tricks[seat] ?? 0);
  return (
    <div class="side-sum" data-side={side.colour}>
      <h3>
        <bdi>{side.name}</bdi>
      </h3>
      <small>
        <span class="unbroken">Bid {bids.join(" + ")},</span>{" "}
        <span class="unbroken">took {tricks.join(" + ")}</span>
      </small>
      <Sum score={score} bids={bids} tricks={tricks} />
      <p>
        <small>{bagsInWords(score).replace("now ", "now\u00a0")}</small>
        <b>
          <span class="spoken">Score </span>
          {figure(result.standing.scores[side.index] ?? 0)}
        </b>
      </p>
    </div>
  );
}
