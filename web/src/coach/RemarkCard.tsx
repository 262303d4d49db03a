import type { Remark, Replay, Seat, View } from "../api/generated";
import { CardFace } from "../cards/CardFace";
import { colourOf, nameOf, seated, sidesOf } from "../game/sides";
import { preferences } from "../player/preferences";
import { CardRow } from "../replay/CardRow";
import { pathTo } from "../replay/places";
import { Tally } from "../table/SeatMarker";
import { counted, figure } from "../words/numbers";
import { Advice } from "./Advice";
import { placeOf } from "./reviews";

const inPoints = (chance: number) => (chance * 100).toFixed(1);

export function RemarkCard({ remark, replay }: { remark: Remark; replay: Replay }) {
  const { view, margin, margin_error } = remark;
  const seats = seated(replay.players);
  return (
    <li class="panel stack remark">
      <div class="listing-head">
        <div>
          <h2>
            Hand {view.hand_number}, {momentOf(view)}
          </h2>
          <small>{standingOf(view, seats)}</small>
        </div>
        <p class="remark-cost">
          <b>−{inPoints(margin)}%</b> <small>± {inPoints(margin_error)} win chance</small>
        </p>
      </div>
      <div class="remark-position cloth" data-felt={preferences.value.felt}>
        <Round view={view} seats={seats} />
        {view.hand.length > 0 && <CardRow cards={view.hand} remark={remark} />}
      </div>
      <Advice remark={remark} />
      <a class="button" href={pathTo(replay.replay_path, placeOf(remark))}>
        See it in the replay
      </a>
    </li>
  );
}

/** The seats in the order in which they act, each with the card that it has on the table. */
function Round({ view, seats }: { view: View; seats: Seat[] }) {
  const first = view.phase === "play" ? (view.trick[0]?.seat ?? view.seat ?? 0) : view.dealer + 1;
  const order = seats.map((_, turn) => (first + turn) % seats.length);
  return (
    <ol class="remark-round">
      {order.map((seat) => {
        const isMine = seat === view.seat;
        const card = isMine ? view.drawn : view.trick.find((play) => play.seat === seat)?.card;
        return (
          <li key={seat} data-side={colourOf(view, seat)}>
            {(view.phase === "play" || view.phase === "draft") && (
              <div class="remark-card">{card ? <CardFace card={card} /> : isMine && "?"}</div>
            )}
            <div class="remark-plate">
              <bdi>{nameOf(view, seats, seat)}</bdi>
              <Tally view={view} seat={seat} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function momentOf({ phase, picks, tricks, rules }: View): string {
  if (phase === "play") return `trick ${tricks.length + 1}`;
  if (phase === "draft") return `pick ${Math.floor(picks.length / rules.players) + 1}`;
  return phase === "blind" ? "before the deal" : "your bid";
}

function standingOf(view: View, seats: Seat[]): string {
  const { scores, bags } = view.standing;
  const sides = sidesOf(view, seats).map(({ index }) => index);
  const [mine, ...others] = sides.map((side) => figure(scores[side] ?? 0));
  return `Score ${mine} to ${others.join(", ")} · ${counted(bags[sides[0] ?? 0] ?? 0, "bag")}`;
}
