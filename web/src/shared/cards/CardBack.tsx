import type { Preferences } from "@/shared/api/schema.generated";
import { preferences } from "@/shared/session/preferences";
import { SUIT_SHAPES } from "./svgShapes";
import "./card-back.css";

export function CardBack({ design }: { design?: Preferences["card_back"] }) {
  return (
    <svg
      class="card-back"
      data-design={design ?? preferences.value.card_back}
      viewBox="0 0 100 140"
      aria-hidden="true"
    >
      <rect
        x="2"
        y="2"
        width="96"
        height="136"
        rx="7"
        fill="none"
        stroke="#fbf6ea"
        stroke-width="7"
      />
      <rect
        x="10.5"
        y="10.5"
        width="79"
        height="119"
        rx="3"
        fill="none"
        stroke="currentColor"
        stroke-width="1.5"
      />
      <path
        d="M50 35 77 70 50 105 23 70Z"
        fill="var(--back-colour)"
        stroke="currentColor"
        stroke-width="2"
      />
      <path d={SUIT_SHAPES.S} transform="translate(50 69) scale(1.35)" fill="currentColor" />
    </svg>
  );
}
