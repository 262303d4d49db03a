import { signal } from "@preact/signals";
import { api } from "@/shared/api/client";
import type { Table, Ticket, TournamentSummary } from "@/shared/api/schema.generated";
import { me } from "@/shared/session/session";
import { notifyOnError } from "@/shared/ui/notify";

/** The player's place in a queue. */
export const ticket = signal<Ticket | null>(null);

/** The table where the player has a seat, or has one kept. */
export const myTable = signal<Table | null>(null);

export function mySeatAt(table: Table): number | null {
  const seat = table.seats.findIndex((taken) => taken?.player.id === me.value?.player.id);
  return seat < 0 ? null : seat;
}

/** False for a seat that is only kept after a game, which ties the player to nothing. */
export const hasAgreedAt = (table: Table) => table.seats[mySeatAt(table) ?? -1]?.agreed ?? false;

export async function leaveTable(code: string) {
  await api.delete("/tables/{code}/seats/mine", { params: { path: { code } } });
  if (myTable.value?.id === code) myTable.value = null;
}

/** The id of the tournament that holds the player's seat, in a round or between two. */
export const myTournamentId = signal<string | null>(null);

/** Those that the player has entered, and that have yet to finish. */
export const enteredTournaments = signal<TournamentSummary[]>([]);

export async function loadOwnTournaments() {
  const { tournaments } = await api.get("/me/tournaments");
  myTournamentId.value = tournaments.find(({ playing }) => playing)?.id ?? null;
  enteredTournaments.value = tournaments.filter((it) => it.entered && it.state !== "finished");
  return tournaments;
}

/** In the background, where a failure is not worth a message. */
export const refreshTournaments = () => void notifyOnError(loadOwnTournaments, () => {});
