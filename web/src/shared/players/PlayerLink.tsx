import type { Player } from "@/shared/api/schema.generated";
import { Avatar } from "@/shared/graphics/Avatar";
import { playerPath } from "@/shared/routing/routes";
import { PlayerName } from "./PlayerName";
import { hasCard, openCard } from "./playerCard";

/** An avatar and a name, which open another's card or one's own profile. A bot has neither. */
export function PlayerLink({ player, among }: { player: Player; among?: Player[] }) {
  const face = (
    <>
      <Avatar player={player} />
      <PlayerName player={player} among={among} />
    </>
  );
  if (player.bot) return <span class="player-link">{face}</span>;
  return hasCard(player) ? (
    <button type="button" class="player-link" onClick={() => openCard(player)}>
      {face}
    </button>
  ) : (
    <a class="player-link" href={playerPath(player.id)}>
      {face}
    </a>
  );
}
