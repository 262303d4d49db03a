import { signal } from "@preact/signals";
import { api } from "@/shared/api/client";
import { NO_CLOCK } from "@/shared/api/constants.generated";
import type { NewTable, Table } from "@/shared/api/schema.generated";
import { redirect } from "@/shared/routing/navigation";
import { me } from "@/shared/session/session";
import { whenConnected } from "@/shared/socket/socket";
import { notify } from "@/shared/ui/notify";
import { tableChangeNotice } from "./tableChangeNotice";

/** The table where the player has a seat, or has one kept. */
export const myTable = signal<Table | null>(null);

/** Rises whenever the list of open tables is worth fetching again. */
export const tablesVersion = signal(0);

export function mySeatAt(table: Table): number | null {
  const seat = table.seats.findIndex((taken) => taken?.player.id === me.value?.player.id);
  return seat < 0 ? null : seat;
}

/** A table with no clock, at which only its host and bots may sit. */
export const isBotsOnly = (table: Table) => table.setup.turn_seconds === NO_CLOCK;

/** Replies and frames can arrive out of order, so an older version is ignored. */
export function updateTable(table: Table) {
  const known = myTable.value?.id === table.id ? myTable.value : null;
  if (known && known.version > table.version) return;
  if (mySeatAt(table) !== null) replaceTable(table);
  else if (known) myTable.value = null;
}

export function replaceTable(table: Table | null) {
  const before = myTable.value;
  const message =
    table && before?.id === table.id && tableChangeNotice(before, table, me.value?.player.id);
  myTable.value = table;
  if (message) notify(message);
}

const at = (code: string) => ({ params: { path: { code } } });

export async function hostTable(wanted: NewTable) {
  const table = await api.post("/tables", { body: wanted });
  updateTable(table);
  redirect(table.invite_path);
}

export async function takeSeat(table: string, seat?: number) {
  updateTable(await api.put("/tables/{code}/seats/mine", { ...at(table), body: { seat } }));
}

export async function leaveTable(table: string) {
  await api.delete("/tables/{code}/seats/mine", at(table));
  if (myTable.value?.id === table) myTable.value = null;
}

export async function fillSeat(table: string, seat: number) {
  updateTable(await api.post("/tables/{code}/bots", { ...at(table), body: { seat } }));
}

export async function emptySeat(table: string, seat: number) {
  updateTable(
    await api.delete("/tables/{code}/seats/{seat}", { params: { path: { code: table, seat } } }),
  );
}

export async function startGame(table: string) {
  await whenConnected();
  updateTable(await api.post("/tables/{code}/start", at(table)));
}

export async function startForFree(table: string) {
  updateTable(await api.delete("/tables/{code}/entry", at(table)));
  await startGame(table);
}

/** A free private table of bots, started at once. */
export async function startPracticeGame() {
  const table = await api.post("/tables", {
    body: {
      game: "pairs",
      private: true,
      turn_seconds: 20,
      bot_level: "standard",
    },
  });
  try {
    for (const [seat, taken] of table.seats.entries()) if (!taken) await fillSeat(table.id, seat);
    await startGame(table.id);
  } catch (error) {
    // Otherwise the player would keep a seat that they can't see, and couldn't take another.
    await leaveTable(table.id);
    throw error;
  }
}
