import type { Card } from "@/shared/api/schema.generated";
import { CourtFigure } from "./CourtFigure";
import { ACE, cardName, isJoker, rankOf, type Suit, suitOf } from "./cards";
import { JokerFigure } from "./JokerFigure";
import { PIP_SPOTS, RANK_STROKES, STAR, SUIT_SHAPES } from "./svgShapes";
import "./cards.css";

export function CardFace({ card }: { card: Card }) {
  return (
    <svg
      class="card-face"
      viewBox="0 0 100 140"
      data-suit={suitOf(card)}
      role="img"
      aria-label={cardName(card)}
    >
      <Middle card={card} />
      <Corner card={card} />
      <g transform="rotate(180 50 70)">
        <Corner card={card} />
      </g>
    </svg>
  );
}

function Corner({ card }: { card: Card }) {
  return (
    <>
      <path class="rank" d={RANK_STROKES[card.charAt(0)]} transform="translate(7.5 9)" />
      <path
        d={isJoker(card) ? STAR : SUIT_SHAPES[suitOf(card)]}
        transform="translate(14.5 45.5) scale(.88)"
      />
    </>
  );
}

function Middle({ card }: { card: Card }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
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
