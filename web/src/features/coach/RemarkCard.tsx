import { CardRow, CoachAdvice, positionOfRemark } from "@/features/replay";
import type { Remark, Replay, Seat, View } from "@/shared/api/schema.generated";
import { TricksAndBid } from "@/shared/card-table/SeatView";
import { CardFace } from "@/shared/cards/CardFace";
import { colourOf, nameOf, seatsOf, sidesOf } from "@/shared/game/sides";
import { ShortName } from "@/shared/players/ShortName";
import { replayPathAt } from "@/shared/routing/routes";
import { countsBags } from "@/shared/scores/scoreLines";
import { preferences } from "@/shared/session/preferences";
import { formatNumber, plural } from "@/shared/text/format";

const inPoints = (chance: number) => (chance * 100).toFixed(1);

export function RemarkCard({ remark, replay }: { remark: Remark; replay: Replay }) {
  const { view, margin, margin_error } = remark;
  const seats = seatsOf(replay.players);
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
          <b>−{inPoints(margin)}%</b> <small>win chance, ± {inPoints(margin_error)}</small>
        </p>
      </div>
      <div class="remark-position felt-texture" data-felt={preferences.value.felt}>
        <SeatsInTurnOrder view={view} seats={seats} />
        {view.hand.length > 0 && <CardRow rules={view.rules} cards={view.hand} remark={remark} />}
      </div>
      <CoachAdvice remark={remark} />
      <a class="button" href={replayPathAt(replay.replay_path, positionOfRemark(remark))}>
        See it in the replay
      </a>
    </li>
  );
}

/** The seats in the order in which they act, each with the card that it has on the table. */
function SeatsInTurnOrder({ view, seats }: { view: View; seats: Seat[] }) {
  const first = view.phase === "play" ? (view.trick[0]?.seat ?? view.seat ?? 0) : view.dealer + 1;
  const order = seats.map((_, turn) => (first + turn) % seats.length);
  const names = order.map((seat) => nameOf(view, seats, seat));
  return (
    <ol class="remark-round">
      {order.map((seat) => {
        const isMine = seat === view.seat;
        const card = isMine ? view.drawn : view.trick.find((play) => play.seat === seat)?.card;
        return (
          <li key={seat} data-side={colourOf(view, seat)}>
            {(view.phase === "play" || view.phase === "draft") && (
              <div class="remark-card">
                {card ? <CardFace card={card} rules={view.rules} /> : isMine && "?"}
              </div>
            )}
            <div class="remark-seat-label">
              <ShortName name={nameOf(view, seats, seat)} among={names} room={3} />
              <TricksAndBid view={view} seat={seat} />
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
  if (phase === "pass") return "your pass";
  return phase === "blind" ? "before the deal" : "your bid";
}

export function standingOf(view: View, seats: Seat[]): string {
  const { scores, bags } = view.standing;
  const sides = sidesOf(view, seats).map(({ index }) => index);
  const [mine, ...others] = sides.map((side) => formatNumber(scores[side] ?? 0));
  const score = `Score ${mine} to ${others.join(", ")}`;
  return countsBags(view.rules) ? `${score} · ${plural(bags[sides[0] ?? 0] ?? 0, "bag")}` : score;
}
