import type { Player } from "../api/generated";
import { playerPath } from "../app/route";
import { Avatar } from "../art/Avatar";
import { PlayerName } from "./PlayerName";

/** A face and a name that lead to the player's profile. A bot has none. */
export function PlayerLink({ player }: { player: Player }) {
  const Tag = player.bot ? "span" : "a";
  return (
    <Tag class="player-link" href={player.bot ? undefined : playerPath(player.id)}>
      <Avatar player={player} />
      <PlayerName player={player} />
    </Tag>
  );
}
