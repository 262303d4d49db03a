import type { Player } from "@/shared/api/schema.generated";
import { ShortName } from "./ShortName";
import "./player-name.css";

export function PlayerName({ player, among = [] }: { player: Player; among?: Player[] }) {
  return (
    <span class="player-name">
      <ShortName name={player.name} among={among.map(({ name }) => name)} room={7} />
      {player.bot && <span class="tag">Bot</span>}
    </span>
  );
}
