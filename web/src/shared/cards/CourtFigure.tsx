import { KING, QUEEN, type Suit } from "./cards";
import { SUIT_SHAPES } from "./svgShapes";

const INK = "#1b2140";
const GOLD = "#f0bd4f";
const CREAM = "#fffaf0";

interface Colours {
  robe: string;
  trim: string;
  skin: string;
  hair: string;
}

const SUIT_COLOURS: Record<Suit, Colours> = {
  S: { robe: "#2f4596", trim: "#cf3b45", skin: "#c68a5e", hair: "#2c2430" },
  H: { robe: "#cf3b45", trim: "#2f4596", skin: "#f9d9b9", hair: "#b5622d" },
  D: { robe: "#e2762f", trim: "#1f7f86", skin: "#eebd92", hair: "#5d3a26" },
  C: { robe: "#1f8065", trim: "#8a3f8f", skin: "#a56b45", hair: "#2c2430" },
};

/** A double-headed figure: one half is drawn, and turned about the card's centre. */
export function CourtFigure({ rank, suit }: { rank: number; suit: Suit }) {
  const Figure = rank === KING ? King : rank === QUEEN ? Queen : Jack;
  const half = (
    <g transform="translate(53 0)">
      <Figure {...SUIT_COLOURS[suit]} />
      <path
        d={SUIT_SHAPES[suit]}
        transform="translate(0 62.5) scale(.42)"
        fill="currentColor"
        stroke="none"
      />
    </g>
  );
  return (
    <g stroke={INK} stroke-width=".9" stroke-linejoin="round" stroke-linecap="round">
      <path d="M28 7H93V82H72V133H7V58H28Z" fill="#f9eed3" stroke="#d9b25f" />
      {half}
      <g transform="rotate(180 50 70)">{half}</g>
      <path d="M18 68H82V72H18Z" fill={GOLD} />
      <path d="M22 70H80" stroke-dasharray="0 4" stroke-width="1.6" />
    </g>
  );
}

function Robe({ robe, trim }: Colours) {
  return (
    <>
      <path d="M-33 70C-32 56-22 50-9 47H9C20 50 27 56 28 70Z" fill={robe} />
      <path d="M-15 49-9 70H9L15 49 9 47H-9Z" fill={trim} />
      <path d="M-23 55-19 68M20 56 17 68" stroke={GOLD} stroke-width="2.2" stroke-dasharray="0 4" />
      <circle cy="62.5" r="6" fill={CREAM} />
    </>
  );
}

function Features({ skin }: Colours) {
  return (
    <>
      <path d="M-9.5 24V35C-9.5 49 9.5 49 9.5 35V24Z" fill={skin} />
      <path
        d="M-7 29.5q2.5-1.5 4.5 0M7 29.5q-2.5-1.5-4.5 0M.3 32.5 1.5 37H-.5"
        fill="none"
        stroke-width=".8"
      />
      <path d="M-4.5 32.5v.6M4.5 32.5v.6" stroke-width="2" />
    </>
  );
}

function King(colours: Colours) {
  return (
    <>
      <path d="M26 56V19L29 12 32 19V56Z" fill="#dde4f0" />
      <path d="M29 20V54" stroke-width=".5" />
      <Robe {...colours} />
      <path d="M22 54H36V57.5H31V68H27V57.5H22Z" fill={GOLD} />
      <path d="M-21 52-9 45H9L20 52 11 57H-11Z" fill={CREAM} />
      <path d="M-15 51.5v1.5M14 51.5v1.5" stroke-width="1.5" />
      <path
        d="M-11 24C-16 32-12 36-16 42Q-12 47-7 43H7Q12 47 16 42C12 36 16 32 11 24Z"
        fill="#e4e1dc"
      />
      <Features {...colours} />
      <path
        d="M-9.5 35C-11 47-4 52 0 56C4 52 11 47 9.5 35Q7 41 0 38.5Q-7 41-9.5 35Z"
        fill="#e4e1dc"
      />
      <path d="M-6 42.5Q-2 43 0 40Q2 43 6 42.5M-1.5 44.5h3M0 48v4" fill="none" stroke-width=".7" />
      <path d="M-11 14Q0 6 11 14V22H-11Z" fill={colours.robe} />
      <path d="M-11 26-15 12-6.5 19 0 9.5 6.5 19 15 12 11 26Z" fill={GOLD} />
      <path d="M-7 23h0M0 22.5h0M7 23h0" stroke={colours.trim} stroke-width="2.8" />
    </>
  );
}

function Queen(colours: Colours) {
  return (
    <>
      <path
        d="M-10 22C-19 30-13 38-19 47Q-16 55-6 52H6Q16 55 19 47C13 38 19 30 10 22Z"
        fill={colours.hair}
      />
      <Robe {...colours} />
      <path d="M-4 43V47L-10 48Q0 62 10 48L4 47V43Z" fill={colours.skin} />
      <path
        d="M-7 48.5Q0 56 7 48.5"
        fill="none"
        stroke={CREAM}
        stroke-width="1.9"
        stroke-dasharray="0 2.4"
      />
      <Features {...colours} />
      <path d="M-11 33Q-9 26 0 24.5Q9 26 11 33V22H-11Z" fill={colours.hair} />
      <path d="M-3 40.5Q0 39 3 40.5Q0 43.8-3 40.5Z" fill="#c9303c" stroke="none" />
      <path
        d="M-10 24-14 15-7 18-5 13-2.5 16 0 10 2.5 16 5 13 7 18 14 15 10 24Q0 21-10 24Z"
        fill={GOLD}
      />
      <path d="M0 19h0" stroke={colours.trim} stroke-width="3" />
      <path d="M25 66Q30 54 28 40M28 54Q35 52 35 46Q29 48 28 54" fill="#3f9b6b" />
      <path
        d="M28 29a3.5 3.5 0 0 1 4.8 3.5 3.5 3.5 0 0 1-1.8 5.6 3.5 3.5 0 0 1-6 0 3.5 3.5 0 0 1-1.8-5.6A3.5 3.5 0 0 1 28 29Z"
        fill={colours.robe}
      />
      <circle cx="28" cy="34" r="2" fill={GOLD} />
    </>
  );
}

function Jack(colours: Colours) {
  return (
    <>
      <path d="M27 68V24H29.5V68Z" fill={GOLD} />
      <path
        d="M28.2 10 31 19 30 23Q33 23 36 20Q38 27 35 33Q33 29 29.5 29H26L23 26 26.5 23 25.5 19Z"
        fill="#dde4f0"
      />
      <Robe {...colours} />
      <path d="M-11 24C-14 32-15 38-13 43H13C15 38 14 32 11 24Z" fill={colours.hair} />
      <path d="M-7 43-14 49-7 50-5 55 0 51 5 55 7 50 14 49 7 43Z" fill={CREAM} />
      <Features {...colours} />
      <path d="M-3 40.5Q.5 42.8 3.5 40" fill="none" />
      <path d="M2 19C4 10 14 8 21 11C17 13 16 19 6 21Z" fill={CREAM} />
      <path d="M-11 25C-22 21-14 12-2 14C8 14 17 19 11 25Z" fill={colours.robe} />
      <path d="M-11.5 23H11.5V27H-11.5Z" fill={GOLD} />
      <circle cx="6" cy="22" r="2.4" fill={colours.trim} />
    </>
  );
}
