import { api } from "../api/api";
import { goInstead, route } from "../app/navigation";
import { tablePath } from "../app/route";
import { leaveTable, myTable, sit } from "../hosting/seating";
import { takeTicket } from "../lobby/tickets";
import { orNotify } from "../ui/notices";
import type { Game } from "./following";
import { forgetGame, isPlaying, latest } from "./store";

export async function forfeit(game: Game) {
  await api.forfeit(game.id);
  myTable.value = null;
  forgetGame();
  goInstead("/");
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
