import { signal } from "@preact/signals";
import type { Player } from "@/shared/api/schema.generated";
import { url } from "@/shared/routing/navigation";
import { me } from "@/shared/session/session";

/** The player whose card is open. `features/friends/` draws it. */
export const cardPlayer = signal<Player | null>(null);

url.subscribe(closeCard);

export const hasCard = (player: Player) => !player.bot && player.id !== me.value?.player.id;

export function openCard(player: Player) {
  cardPlayer.value = player;
}

export function closeCard() {
  cardPlayer.value = null;
}
