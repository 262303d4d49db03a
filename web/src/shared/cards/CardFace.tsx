import type { Card, Rules } from "@/shared/api/schema.generated";
import { isPromoted, spokenName } from "@/shared/rules/deck";
import { CourtFigure } from "./CourtFigure";
import { ACE, cardName, isJoker, printedRank, printedSuit, type Suit } from "./cards";
import { JokerFigure } from "./JokerFigure";
import { PIP_SPOTS, RANK_STROKES, STAR, SUIT_SHAPES } from "./svgShapes";
import "./cards.css";

/** With a table's `rules`, a deuce that they promote is marked as a trump. */
export function CardFace({ card, rules }: { card: Card; rules?: Rules }) {
  return (
    <svg
      class="card-face"
      viewBox="0 0 100 140"
      data-suit={printedSuit(card)}
      role="img"
      aria-label={rules ? spokenName(rules, card) : cardName(card)}
    >
      <Middle card={card} />
      {rules && isPromoted(rules, card) && <TrumpMark />}
      <Corner card={card} />
      <g transform="rotate(180 50 70)">
        <Corner card={card} />
      </g>
    </svg>
  );
}

/** A gold edge, and a spade under the corner's index, which is all that shows in a fan. */
function TrumpMark() {
  return (
    <g class="trump-mark">
      <rect x="2" y="2" width="96" height="136" rx="7" fill="none" stroke-width="4" />
      <circle cx="15" cy="71" r="12" />
      <path d={SUIT_SHAPES.S} transform="translate(15 71) scale(.8)" />
    </g>
  );
}

function Corner({ card }: { card: Card }) {
  return (
    <>
      <path class="rank" d={RANK_STROKES[card.charAt(0)]} transform="translate(7.5 9)" />
      <path
        d={isJoker(card) ? STAR : SUIT_SHAPES[printedSuit(card)]}
        transform="translate(14.5 45.5) scale(.88)"
      />
    </>
  );
}

function Middle({ card }: { card: Card }) {
  const [rank, suit] = [printedRank(card), printedSuit(card)];
  if (isJoker(card)) return <JokerFigure big={card === "BJ"} />;
  if (rank === ACE) return <Ace suit={suit} />;
  const spots = PIP_SPOTS[rank];
  if (!spots) return <CourtFigure rank={rank} suit={suit} />;
  const size = rank <= 3 ? 1.3 : rank <= 6 ? 1.08 : 0.92;
  return (
    <>
      {spots.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          d={SUIT_SHAPES[suit]}
          transform={`translate(${x} ${y}) scale(${y > 70 ? -size : size})`}
        />
      ))}
    </>
  );
}

function Ace({ suit }: { suit: Suit }) {
  if (suit !== "S") return <path d={SUIT_SHAPES[suit]} transform="translate(50 70) scale(2.3)" />;
  return (
    <g transform="translate(50 70)">
      <circle r="32" fill="none" stroke="#d9a53a" stroke-width="7" stroke-dasharray=".9 3.29" />
      <path
        d={SUIT_SHAPES.S}
        transform="scale(2.9)"
        stroke="#fffdf7"
        stroke-width="1.6"
        paint-order="stroke"
      />
      <path
        d={SUIT_SHAPES.S}
        transform="translate(0 -1) scale(1.9)"
        fill="none"
        stroke="#f0c05a"
        stroke-width=".5"
      />
      <path d={STAR} transform="translate(0 -1) scale(.65)" fill="#f0c05a" />
    </g>
  );
}
