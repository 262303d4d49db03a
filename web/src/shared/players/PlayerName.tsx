import type { Player } from "@/shared/api/schema.generated";
import { ShortName } from "./ShortName";
import "./player-name.css";

export function PlayerName({
  player,
  among = [],
  room = 7,
}: {
  player: Player;
  among?: Player[];
  room?: number;
}) {
  return (
    <span class="player-name">
      <ShortName name={player.name} among={among.map(({ name }) => name)} room={room} />
      {player.bot && <span class="tag">Bot</span>}
    </span>
  );
}
