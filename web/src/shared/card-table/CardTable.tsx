import type { Saying, Seat, View } from "@/shared/api/schema.generated";
import { SuitIcon } from "@/shared/cards/SuitIcon";
import type { Clock } from "@/shared/game/reducer";
import type { Moment } from "@/shared/live-game/animationSteps";
import { MODES } from "@/shared/text/gameLabels";
import { SeatView } from "./SeatView";
import { Trick } from "./Trick";
import "./felts.css";
import "./card-table.css";

interface Props {
  view: View;
  seats: Seat[];
  clock?: Clock | null;
  moment?: Moment | null;
  bubbles?: Record<number, Saying | undefined>;
}

/** The felt, the seats and the trick. It draws only its props, and calls no server. */
export function CardTable({ view, seats, clock = null, moment = null, bubbles = {} }: Props) {
  return (
    <>
      <div class="felt felt-texture" />
      {view.phase !== "draft" && (
        <div class="spades-broken-mark" data-broken={view.spades_broken && !view.rules.lead_spades}>
          <SuitIcon suit="S" />
        </div>
      )}
      {view.rules.mode !== "standard" && (
        <p class="felt-mode">
          <b>{MODES[view.rules.mode].name}</b> <span>{MODES[view.rules.mode].note}</span>
        </p>
      )}
      {seats.map((seat, number) => (
        <SeatView
          key={seat.player.id}
          view={view}
          seat={seat}
          number={number}
          names={seats.map(({ player }) => player.name)}
          clock={clock}
          saying={bubbles[number]}
        />
      ))}
      <Trick view={view} moment={moment} />
    </>
  );
}
