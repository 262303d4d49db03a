import { signal } from "@preact/signals";
import type { Problem } from "../api/generated";
import { route } from "../app/navigation";
import { forgetGame, isPlaying, latest, opening } from "../game/store";
import { link } from "../link/connection";

const REFUSALS = ["no_such_game", "private_game", "seated", "unavailable"];

/** Why the game at this address is not being shown. */
export const watchRefusal = signal<Problem | null>(null);

export const isWatching = (game: string) => route.value.page === "watch" && route.value.id === game;

export const refusesWatching = ({ code }: Problem) =>
  route.value.page === "watch" && REFUSALS.includes(code);

export function stopWatching(game: string) {
  watchRefusal.value = null;
  // The player's own game has taken over the socket, and the store.
  if (isPlaying.value) return;
  link.send({ type: "watch", game: null });
  if ((opening.value?.game ?? latest.value?.id) === game) forgetGame();
}
