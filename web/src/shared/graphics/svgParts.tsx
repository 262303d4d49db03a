import type { ComponentChildren } from "preact";

export const INK = "#23203a";

/** Draws the left half of a 64 × 64 picture, and its reflection. */
export function Mirrored({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 64 0)">{children}</g>
    </>
  );
}

export function Line({
  d,
  colour = INK,
  width = 1.6,
}: {
  d: string;
  colour?: string;
  width?: number;
}) {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
}

export function Eyes({ x = 24, y = 33, r = 2.7 }: { x?: number; y?: number; r?: number }) {
  return (
    <>
      {[x, 64 - x].map((centre) => (
        <g key={centre}>
          <circle cx={centre} cy={y} r={r} fill={INK} />
          <circle cx={centre + r / 3} cy={y - r / 3} r={r / 3} fill="#fff" />
        </g>
      ))}
    </>
  );
}
