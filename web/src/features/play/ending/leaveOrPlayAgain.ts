import { keepSeat, startIfAloneWithBots } from "@/features/hosted-tables";
import { acceptOr } from "@/features/invitations";
import { takeTicket } from "@/features/quick-seats";
import { ApiError, api } from "@/shared/api/client";
import { type Game, isPractice } from "@/shared/game/reducer";
import { clearGame, hasWonByForfeit, isPlaying, liveGame } from "@/shared/live-game/store";
import { redirect, route } from "@/shared/routing/navigation";
import { tablePath } from "@/shared/routing/routes";
import { hasAgreedAt, leaveTable, myTable } from "@/shared/seating/place";
import { socket } from "@/shared/socket/socket";
import { notify, notifyOnError } from "@/shared/ui/notify";

/** Forfeits the game, unless the player turns out to have won it already. */
export async function leaveGame(game: Game) {
  // With no socket, the page would not have heard of the others' forfeits.
  const mayHaveWon = hasWonByForfeit.value || socket.state.value !== "up";
  if (mayHaveWon && (await endIfWon(game))) return notify("You had already won this game.");
  await api.post("/games/{game_id}/forfeit", { params: { path: { game_id: game.id } } });
  myTable.value = null;
  clearGame();
  redirect("/");
}

export const takeWin = (game: Game) =>
  api.post("/games/{game_id}/end", { params: { path: { game_id: game.id } } });

async function endIfWon(game: Game): Promise<boolean> {
  try {
    await takeWin(game);
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.code === "not_decided") return false;
    throw error;
  }
}

export async function playAgain(game: Game) {
  const { queue, table, seats } = game;
  const players = seats.map(({ player }) => player);
  if (queue) return acceptOr("party", players, () => takeTicket({ queue }, redirect));
  if (!table || !(await keepSeat(table))) return;
  if (isPractice(game) && (await startIfAloneWithBots())) return;
  if (liveGame.value?.table === table && !isPlaying.value) redirect(tablePath(table));
}

/** Goes to the lobby, and frees the seat that is kept for another game. */
export function leaveResult() {
  freeKeptSeat();
  redirect("/");
}

/** Clears a finished game. A seat among other people stays kept, in case they play again. */
export function dismissResult() {
  const table = myTable.peek();
  const humans = table?.seats.filter((seat) => seat && !seat.player.bot);
  if (humans?.length === 1 && route.peek().id !== table?.id) freeKeptSeat();
  clearGame();
}

function freeKeptSeat() {
  const table = myTable.peek();
  if (!table || table.id !== liveGame.peek()?.table || hasAgreedAt(table)) return;
  myTable.value = null;
  void notifyOnError(() => leaveTable(table.id));
}
