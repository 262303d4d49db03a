import { signal } from "@preact/signals";
import { api } from "../api/api";
import type { NewTable, Table } from "../api/generated";
import { goInstead } from "../app/navigation";
import { NO_CLOCK } from "../game/following";
import { whenConnected } from "../link/connection";
import { me } from "../player/session";
import { notify } from "../ui/notices";
import { tableNews } from "./tableNews";

/** The table where the player has a seat, or has one kept. */
export const myTable = signal<Table | null>(null);

/** Rises whenever the list of open tables is worth fetching again. */
export const tablesVersion = signal(0);

export function mySeatAt(table: Table): number | null {
  const seat = table.seats.findIndex((taken) => taken?.player.id === me.value?.player.id);
  return seat < 0 ? null : seat;
}

/** A table with no clock, at which only its host and bots may sit. */
export const isSolitary = (table: Table) => table.setup.turn_seconds === NO_CLOCK;

/** Replies and frames can cross, so only a newer copy is taken. */
export function noteTable(table: Table) {
  const known = myTable.value?.id === table.id ? myTable.value : null;
  if (known && known.version > table.version) return;
  if (mySeatAt(table) !== null) replaceTable(table);
  else if (known) myTable.value = null;
}

export function replaceTable(table: Table | null) {
  const before = myTable.value;
  const news = table && before?.id === table.id && tableNews(before, table, me.value?.player.id);
  myTable.value = table;
  if (news) notify(news);
}

export async function host(wanted: NewTable) {
  const table = await api.hostTable(wanted);
  noteTable(table);
  goInstead(table.invite_path);
}

export async function sit(table: string, seat?: number) {
  noteTable(await api.sit(table, { seat }));
}

export async function leaveTable(table: string) {
  await api.leaveTable(table);
  if (myTable.value?.id === table) myTable.value = null;
}

export async function fillSeat(table: string, seat: number) {
  noteTable(await api.fillSeat(table, { seat }));
}

export async function emptySeat(table: string, seat: number) {
  noteTable(await api.emptySeat(table, seat));
}

export async function startGame(table: string) {
  await whenConnected();
  noteTable(await api.startGame(table));
}

export async function startForFree(table: string) {
  noteTable(await api.makeTableFree(table));
  await startGame(table);
}

/** A free private table of bots, started at once. */
export async function practise() {
  const table = await api.hostTable({
    game: "pairs",
    private: true,
    turn_seconds: 20,
    bot_level: "standard",
  });
  try {
    for (const [seat, taken] of table.seats.entries()) if (!taken) await fillSeat(table.id, seat);
    await startGame(table.id);
  } catch (refusal) {
    // A seat at a table that the player never saw would bar them from every other.
    await leaveTable(table.id);
    throw refusal;
  }
}
