import type { Player } from "@/shared/api/schema.generated";
import "./player-name.css";

export function PlayerName({ player }: { player: Player }) {
  return (
    <span class="player-name">
      <bdi>{player.name}</bdi>
      {player.bot && <span class="tag">Bot</span>}
    </span>
  );
}
