import type { Player } from "@/shared/api/schema.generated";
import { Avatar } from "@/shared/graphics/Avatar";
import { playerPath } from "@/shared/routing/routes";
import { PlayerName } from "./PlayerName";

/** An avatar and a name, linked to the player's profile. A bot has no link. */
export function PlayerLink({ player, among }: { player: Player; among?: Player[] }) {
  const Tag = player.bot ? "span" : "a";
  return (
    <Tag class="player-link" href={player.bot ? undefined : playerPath(player.id)}>
      <Avatar player={player} />
      <PlayerName player={player} among={among} />
    </Tag>
  );
}
