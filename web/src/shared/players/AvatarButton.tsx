import type { Player } from "@/shared/api/schema.generated";
import { Avatar } from "@/shared/graphics/Avatar";
import { hasCard, openCard } from "./playerCard";
import "./player-name.css";

/** An avatar that opens its player's card, if they have one. */
export function AvatarButton({ player }: { player: Player }) {
  if (!hasCard(player)) return <Avatar player={player} />;
  return (
    <button
      type="button"
      class="avatar-button"
      aria-label={`About ${player.name}`}
      onClick={() => openCard(player)}
    >
      <Avatar player={player} />
    </button>
  );
}
