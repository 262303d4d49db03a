import type { Player } from "@/shared/api/schema.generated";
import { ANIMALS } from "./avatarAnimals";
import { Line, Mirrored } from "./svgParts";
import "./graphics.css";

const LIGHT_COLOURS = ["#7fe0c0", "#ffd36e", "#ff9a86", "#8fc7ff"];
const ROBOT_BACKGROUNDS = ["#27566b", "#5a4a7d", "#3d4c8f"];
const HEAD_CORNERS = [6, 15, 10];
const ROBOT_EYES = ["M25 32v3", "M22 35q3-5 6 0", "M22.5 33.5h5", "M25 33.5h.1"];

export function Avatar({ player }: { player: Pick<Player, "avatar" | "bot"> }) {
  const { sky, draw: Animal } = ANIMALS[player.avatar];
  const model = Object.keys(ANIMALS).indexOf(player.avatar);
  return (
    <svg class="avatar" viewBox="0 0 64 64" aria-hidden="true">
      <path
        d="M0 0H64V64H0Z"
        fill={player.bot ? ROBOT_BACKGROUNDS[model % ROBOT_BACKGROUNDS.length] : sky}
      />
      {player.bot ? <Robot model={model} /> : <Animal />}
    </svg>
  );
}

/** A bot is drawn as a robot. Its avatar picks one of twelve models. */
function Robot({ model }: { model: number }) {
  const lightColour = LIGHT_COLOURS[model % LIGHT_COLOURS.length];
  return (
    <>
      <Line d="M32 19V11" colour="#c3cce0" width={2.4} />
      <circle cx="32" cy="9.5" r="3.4" fill={lightColour} />
      <path d="M26 48H38V58H26Z" fill="#7783a6" />
      <rect x="14" y="55" width="36" height="16" rx="7" fill="#c3cce0" />
      <rect x="8" y="29" width="48" height="12" rx="3.5" fill={lightColour} />
      <rect
        x="13"
        y="18"
        width="38"
        height="33"
        rx={HEAD_CORNERS[model % HEAD_CORNERS.length]}
        fill="#dfe5f2"
      />
      <rect x="17" y="26" width="30" height="15" rx="7" fill="#161c36" />
      <Mirrored>
        <Line
          d={ROBOT_EYES[model % ROBOT_EYES.length] ?? ""}
          colour={lightColour}
          width={model % 4 === 3 ? 6.5 : 3.4}
        />
        <Line d="M26 44.5v2M30 44.5v2" colour="#7783a6" />
      </Mirrored>
    </>
  );
}
