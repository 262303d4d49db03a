import { api } from "../api/api";
import { Refusal } from "../api/http";
import { goInstead, route } from "../app/navigation";
import { tablePath } from "../app/route";
import { leaveTable, myTable, sit } from "../hosting/seating";
import { link } from "../link/connection";
import { takeTicket } from "../lobby/tickets";
import { notify, orNotify } from "../ui/notices";
import type { Game } from "./following";
import { forgetGame, hasWon, isPlaying, latest } from "./store";

/** A forfeit, unless the game turns out to be won already. */
export async function leave(game: Game) {
  // With no socket, the page would not have heard of the others' forfeits.
  const mayHaveWon = hasWon.value || link.state.value !== "up";
  if (mayHaveWon && (await endIfWon(game))) return notify("You had already won this game.");
  await api.forfeit(game.id);
  myTable.value = null;
  forgetGame();
  goInstead("/");
}

async function endIfWon(game: Game): Promise<boolean> {
  try {
    await api.endGame(game.id);
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code === "not_decided") return false;
    throw error;
  }
}

export async function playAgain({ queue, table }: Game) {
  if (queue) return takeTicket({ queue }, goInstead);
  if (!table) return;
  await sit(table);
  if (latest.value?.table === table && !isPlaying.value) goInstead(tablePath(table));
}

/** Puts a finished game away, and frees the seat kept at its table unless the player went there. */
export function leaveResult() {
  const table = latest.peek()?.table;
  forgetGame();
  if (table && myTable.peek()?.id === table && route.peek().page !== "table") {
    void orNotify(() => leaveTable(table));
  }
}
