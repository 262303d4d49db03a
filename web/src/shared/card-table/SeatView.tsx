import { TRICKS_IN_A_HAND } from "@/shared/api/constants.generated";
import type { Saying, Seat, View } from "@/shared/api/schema.generated";
import { CardBack } from "@/shared/cards/CardBack";
import type { Clock } from "@/shared/game/reducer";
import { bidsItself, colourOf, isNil, placeOf, tricksBid } from "@/shared/game/sides";
import { AvatarButton } from "@/shared/players/AvatarButton";
import { ShortName } from "@/shared/players/ShortName";
import { bidName } from "@/shared/text/gameLabels";
import { SpeechBubble } from "./SpeechBubble";
import { TurnClock } from "./TurnClock";
import "./seat-view.css";

interface Props {
  view: View;
  seat: Seat;
  number: number;
  /** Of everyone at the table. */
  names: string[];
  clock: Clock | null;
  saying?: Saying;
}

export function SeatView({ view, seat, number, names, clock, saying }: Props) {
  const isToAct = view.to_act === number;
  const held = number === view.seat ? 0 : (view.hand_sizes[number] ?? 0);
  const fan = Math.min(1, TRICKS_IN_A_HAND / held);
  const mark = seat.forfeited ? "Left" : seat.away ? "Away" : null;
  return (
    <div
      class="seat"
      data-place={placeOf(view, number)}
      data-side={colourOf(view, number)}
      data-to-act={isToAct}
      data-absent={mark !== null}
    >
      <div class="seat-cards">
        {Array.from({ length: held }, (_, index) => (
          <div key={index} style={{ "--index": index, "--offset": (index - (held - 1) / 2) * fan }}>
            <CardBack />
          </div>
        ))}
      </div>
      <div class="seat-avatar">
        <AvatarButton player={seat.player} />
      </div>
      {isToAct && clock && (
        <TurnClock key={clock.endsAt} clock={clock} showsSeconds={!seat.player.bot && !mark} />
      )}
      <div class="seat-label">
        <ShortName name={seat.player.name} among={names} room={8} />
        <TricksAndBid view={view} seat={number} />
      </div>
      {mark ? (
        <span class="tag absent">{mark}</span>
      ) : (
        seat.player.bot && <span class="tag">Bot</span>
      )}
      {view.dealer === number && (
        <span class="seat-dealer" role="img" aria-label="Dealer" title="Dealer">
          D
        </span>
      )}
      {saying && <SpeechBubble key={saying} saying={saying} />}
    </div>
  );
}

/** Tricks taken against the bid. */
export function TricksAndBid({ view, seat }: { view: View; seat: number }) {
  const bid = view.bids[seat];
  const taken = view.tricks_won[seat] ?? 0;
  if (bidsItself(view))
    return (
      <span key={taken} class="tricks-and-bid" role="img" aria-label={`taken ${taken}`}>
        {taken}
      </span>
    );
  if (!bid)
    return (
      <span class="tricks-and-bid" data-state="none">
        {view.looked.includes(seat) && view.phase === "blind" ? "looks" : "no bid"}
      </span>
    );

  const state = isNil(bid)
    ? taken
      ? "broken"
      : "open"
    : taken >= tricksBid(bid)
      ? "made"
      : "open";
  const word = bid === "blind" ? "Blind" : bid === "nil" ? "Nil" : bid;
  const isBidding = view.phase !== "play" && view.phase !== "done";
  return (
    <span
      key={taken}
      class="tricks-and-bid"
      data-state={state}
      role="img"
      aria-label={`bid ${bidName(bid)}, taken ${taken}`}
    >
      {isBidding ? (isNil(bid) ? word : `Bid ${word}`) : `${taken} / ${word}`}
    </span>
  );
}
