import type { Card, Remark, Seat, SeenPick, View } from "../api/generated";
import { Avatar } from "../art/Avatar";
import { CardFace } from "../cards/CardFace";
import { ofSuit, sorted } from "../cards/cards";
import { screenIsNarrow } from "../device/screen";
import { colourOf, placeOf } from "../game/sides";
import { PlayerName } from "../player/PlayerName";
import { preferences } from "../player/preferences";
import { HandSums } from "../scores/HandSums";
import { Tally } from "../table/SeatMarker";
import { Trick } from "../table/Trick";
import { CardRow } from "./CardRow";
import type { Step } from "./steps";
import "./open-table.css";

const MOST_IN_A_NARROW_FLANK = 6;

interface Props {
  step: Step;
  seats: Seat[];
  remark?: Remark;
  onTap(): void;
}

/** A table with every hand face up. */
export function OpenTable({ step: { kind, view, held }, seats, remark, onTap }: Props) {
  const result = kind === "score" && view.results.at(-1);
  const pick = kind === "pick" && view.picks.at(-1);
  return (
    // biome-ignore lint/a11y: a tap on the felt is a short cut to the button beside it
    <div class="open-table cloth" onClick={onTap}>
      {result ? (
        <section class="open-score panel" aria-label="The hand's score">
          <HandSums view={view} seats={seats} result={result} />
        </section>
      ) : (
        <div class="open-seats" data-players={seats.length}>
          {seats.map((seat, number) => (
            <OpenSeat
              key={seat.player.id}
              {...{ view, seat, number, remark }}
              cards={held[number] ?? []}
            />
          ))}
          <div class="open-middle">
            {pick ? (
              <Picked pick={pick} />
            ) : (
              <Trick view={view} moment={kind === "trick" ? kind : null} />
            )}
          </div>
        </div>
      )}
    </div>
  );
}

interface SeatProps {
  view: View;
  seat: Seat;
  number: number;
  cards: Card[];
  remark?: Remark;
}

function OpenSeat({ view, seat: { player }, number, cards, remark }: SeatProps) {
  const place = placeOf(view, number);
  const isFlank = place === "west" || place === "east";
  const rows = isFlank ? bySuit(cards) : [cards];
  return (
    <section
      class="open-seat"
      aria-label={player.name}
      data-place={place}
      data-side={colourOf(view, number)}
      data-to-act={view.to_act === number}
    >
      <div class="open-plate">
        <Avatar player={player} />
        <PlayerName player={player} />
        <Tally view={view} seat={number} />
        {view.dealer === number && (
          <span class="seat-dealer" role="img" aria-label="Dealer" title="Dealer">
            D
          </span>
        )}
      </div>
      <div class="open-cards">
        {rows.map(
          (row, index) => row.length > 0 && <CardRow key={index} cards={row} remark={remark} />,
        )}
      </div>
    </section>
  );
}

/** A row for each suit, and on a phone two for a long one. */
function bySuit(cards: Card[]): Card[][] {
  const inOrder = sorted(cards, preferences.value.sort_order);
  return (["S", "H", "C", "D"] as const).flatMap((suit) => {
    const row = ofSuit(inOrder, suit);
    if (!screenIsNarrow.value || row.length <= MOST_IN_A_NARROW_FLANK) return [row];
    const half = Math.ceil(row.length / 2);
    return [row.slice(0, half), row.slice(half)];
  });
}

/** A turn of the draft, in the order in which its cards were drawn. */
function Picked({ pick: { choice, kept, discarded } }: { pick: SeenPick }) {
  const drawn = choice === "keep" ? [kept, discarded] : [discarded, kept];
  return (
    <div class="open-pick">
      {drawn.map(
        (card) =>
          card && (
            <figure key={card} data-kept={card === kept}>
              <CardFace card={card} />
              <figcaption>{card === kept ? "Kept" : "Discarded"}</figcaption>
            </figure>
          ),
      )}
    </div>
  );
}
