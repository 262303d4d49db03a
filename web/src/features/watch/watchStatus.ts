import { signal } from "@preact/signals";
import type { Problem } from "@/shared/api/schema.generated";
import { clearGame, isPlaying, liveGame, opening } from "@/shared/live-game/store";
import { route } from "@/shared/routing/navigation";
import { socket } from "@/shared/socket/socket";

const WATCH_ERROR_CODES = ["no_such_game", "private_game", "seated", "unavailable"];

/** Why the game at this address is not being shown. */
export const watchError = signal<Problem | null>(null);

export const isWatching = (game: string) => route.value.page === "watch" && route.value.id === game;

export const isWatchError = ({ code }: Problem) =>
  route.value.page === "watch" && WATCH_ERROR_CODES.includes(code);

export function stopWatching(game: string) {
  watchError.value = null;
  // The player's own game has taken over the socket, and the store.
  if (isPlaying.value) return;
  socket.send({ type: "watch", game: null });
  if ((opening.value?.game ?? liveGame.value?.id) === game) clearGame();
}
