import type { Card, Remark, Rules, Seat, SeenPick, View } from "@/shared/api/schema.generated";
import { TricksAndBid } from "@/shared/card-table/SeatView";
import { Trick } from "@/shared/card-table/Trick";
import { CardFace } from "@/shared/cards/CardFace";
import { screenIsNarrow } from "@/shared/device/screenSize";
import { colourOf, placeOf } from "@/shared/game/sides";
import { Avatar } from "@/shared/graphics/Avatar";
import { PlayerName } from "@/shared/players/PlayerName";
import { ofSuit, sortCards } from "@/shared/rules/deck";
import { HandScores } from "@/shared/scores/HandScores";
import { preferences } from "@/shared/session/preferences";
import { CardRow } from "../CardRow";
import type { ReplayStep } from "../replaySteps";
import "./replay-table.css";

const MOST_IN_A_NARROW_SIDE_ROW = 6;

interface Props {
  step: ReplayStep;
  seats: Seat[];
  remark?: Remark;
  onTap(): void;
}

/** A table with every hand face up. */
export function ReplayTable({ step: { kind, view, held }, seats, remark, onTap }: Props) {
  const result = kind === "score" && view.results.at(-1);
  const pick = kind === "pick" && view.picks.at(-1);
  // The last trick would cover the cards that the coach is comparing.
  const isAboutALead = kind === "trick" && remark !== undefined;
  return (
    // biome-ignore lint/a11y: a tap on the felt is a short cut to the button beside it
    <div class="replay-table felt-texture" data-repeatable onClick={onTap}>
      {result ? (
        <section class="replay-score panel" aria-label="The hand's score">
          <HandScores view={view} seats={seats} result={result} />
        </section>
      ) : (
        <div class="replay-seats" data-players={seats.length}>
          {seats.map((seat, number) => (
            <ReplaySeat
              key={seat.player.id}
              {...{ view, seat, seats, number, remark }}
              cards={held[number] ?? []}
            />
          ))}
          <div class="replay-middle">
            {pick ? (
              <DraftPick pick={pick} />
            ) : (
              !isAboutALead && <Trick view={view} moment={kind === "trick" ? kind : null} />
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
  seats: Seat[];
  number: number;
  cards: Card[];
  remark?: Remark;
}

function ReplaySeat({ view, seat: { player }, seats, number, cards, remark }: SeatProps) {
  const place = placeOf(view, number);
  const isAtSide = place === "west" || place === "east";
  const rows = isAtSide ? bySuit(view.rules, cards) : [cards];
  return (
    <section
      class="replay-seat"
      aria-label={player.name}
      data-place={place}
      data-side={colourOf(view, number)}
      data-to-act={view.to_act === number}
    >
      <div class="replay-seat-label">
        <Avatar player={player} />
        <PlayerName player={player} among={seats.map((each) => each.player)} room={4} />
        <TricksAndBid view={view} seat={number} />
        {view.dealer === number && (
          <span class="seat-dealer" role="img" aria-label="Dealer" title="Dealer">
            D
          </span>
        )}
      </div>
      <div class="replay-cards">
        {rows.map(
          (row, index) =>
            row.length > 0 && (
              <CardRow key={index} rules={view.rules} cards={row} remark={remark} />
            ),
        )}
      </div>
    </section>
  );
}

/** A row for each suit, and on a phone two for a long one. */
function bySuit(rules: Rules, cards: Card[]): Card[][] {
  const inOrder = sortCards(rules, cards, preferences.value.sort_order);
  return (["S", "H", "C", "D"] as const).flatMap((suit) => {
    const row = ofSuit(rules, inOrder, suit);
    if (!screenIsNarrow.value || row.length <= MOST_IN_A_NARROW_SIDE_ROW) return [row];
    const half = Math.ceil(row.length / 2);
    return [row.slice(0, half), row.slice(half)];
  });
}

/** A turn of the draft, in the order in which its cards were drawn. */
function DraftPick({ pick: { choice, kept, discarded } }: { pick: SeenPick }) {
  const drawn = choice === "keep" ? [kept, discarded] : [discarded, kept];
  return (
    <div class="replay-pick">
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
