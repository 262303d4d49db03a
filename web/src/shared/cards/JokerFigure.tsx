import { SUIT_SHAPES } from "./svgShapes";

const BIG = {
  left: "#cf3b45",
  middle: "#1f8065",
  right: "#2f4596",
  bell: "#f0bd4f",
  skin: "#f9d9b9",
};
const LITTLE = {
  left: "#3b4468",
  middle: "#c5cbdf",
  right: "#3b4468",
  bell: "#fffaf0",
  skin: "#fffaf0",
};
const BELLS = [
  [-23, -12],
  [4, -47],
  [29, -15],
  [-22, 33],
  [0, 42],
  [20, 33],
];

/** The big joker is larger and in colour, and the little one is monochrome. */
export function JokerFigure({ big }: { big: boolean }) {
  const { left, middle, right, bell, skin } = big ? BIG : LITTLE;
  return (
    <>
      <g
        transform={`translate(51 63) scale(${big ? 1 : 0.85})`}
        stroke="#1b2140"
        stroke-linejoin="round"
        stroke-linecap="round"
      >
        <path d="M-9 14Q-21 18-22 31L-6 26Z" fill={right} />
        <path d="M9 14Q19 18 20 31L6 26Z" fill={left} />
        <path d="M-10 18Q-10 31 0 40Q10 31 10 18Z" fill={middle} />
        <path d="M-13-6V6C-13 27 13 27 13 6V-6Z" fill={skin} />
        <path d="M-8-8C-12-24-8-38 3-45C2-32 11-24 8-8Z" fill={middle} />
        <path d="M-13-5C-13-16-18-21-23-14C-24-34-2-30 0-7Z" fill={left} />
        <path d="M13-5C14-18 22-24 29-17C25-37 2-30 0-7Z" fill={right} />
        <path d="M-14-8Q0-13 14-8V-3Q0-8-14-3Z" fill={bell} />
        <path d="M-9 3q3-4 6 0M9 3q-3-4-6 0" fill="none" stroke-width="1.4" />
        <path d="M-8 10Q0 14 8 10Q6 18 0 18T-8 10Z" fill="#fff" />
        <circle cy="7" r="2.3" fill={left} />
        {BELLS.map(([x, y]) => (
          <circle key={x} cx={x} cy={y} r="3.2" fill={bell} />
        ))}
      </g>
      <path d={SUIT_SHAPES.S} transform="translate(51 122) scale(.75)" />
    </>
  );
}
