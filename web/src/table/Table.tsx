import type { Saying, Seat, View } from "../api/generated";
import { SuitMark } from "../cards/SuitMark";
import type { Clock } from "../game/following";
import type { Moment } from "../game/scenes";
import { MODES } from "../words/games";
import { SeatMarker } from "./SeatMarker";
import { Trick } from "./Trick";
import "./felts.css";
import "./table.css";

interface Props {
  view: View;
  seats: Seat[];
  clock?: Clock | null;
  moment?: Moment | null;
  bubbles?: Record<number, Saying | undefined>;
}

/** All that lies open on the table. It draws what it is given, and asks nothing of the server. */
export function Table({ view, seats, clock = null, moment = null, bubbles = {} }: Props) {
  return (
    <>
      <div class="felt cloth" />
      {view.phase !== "draft" && (
        <div class="emblem" data-broken={view.spades_broken}>
          <SuitMark suit="S" />
        </div>
      )}
      {view.rules.mode !== "standard" && (
        <p class="felt-mode">
          <b>{MODES[view.rules.mode].name}</b> <span>{MODES[view.rules.mode].pitch}</span>
        </p>
      )}
      {seats.map((seat, number) => (
        <SeatMarker
          key={seat.player.id}
          view={view}
          seat={seat}
          number={number}
          clock={clock}
          saying={bubbles[number]}
        />
      ))}
      <Trick view={view} moment={moment} />
    </>
  );
}
