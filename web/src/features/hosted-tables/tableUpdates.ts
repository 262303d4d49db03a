import { signal } from "@preact/signals";
import { type ApiError, api, isPermanent } from "@/shared/api/client";
import type { Table } from "@/shared/api/schema.generated";
import { remembered } from "@/shared/device/rememberedValues";
import { playSound } from "@/shared/device/sound";
import { mySeatAt, myTable } from "@/shared/seating/place";
import { me } from "@/shared/session/session";
import { backoffMs } from "@/shared/socket/backoff";
import { socket } from "@/shared/socket/socket";
import { notify } from "@/shared/ui/notify";
import { tableChangeNotice } from "./tableChangeNotice";

/** Rises whenever the list of open tables is worth fetching again. */
export const tablesVersion = signal(0);

/** While others wait for the player to agree to another game: when their seat will be freed. */
export const keptUntil = signal<number | null>(null);

const lastTable = remembered<{ id?: string }>("table", {});

myTable.subscribe((table) => {
  const leftMs = table?.seats[mySeatAt(table) ?? -1]?.kept_left_ms;
  if (leftMs && !keptUntil.peek()) playSound("turn");
  keptUntil.value = leftMs == null ? null : performance.now() + leftMs;
  if (table) lastTable.value = { id: table.id };
});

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

/** `welcome` says nothing of a seat that is only kept after a game, so this asks its table. */
export async function findKeptSeat(code = lastTable.value.id, failures = 0) {
  if (!code) return;
  try {
    const table = await api.get("/tables/{code}", { params: { path: { code } } });
    if (mySeatAt(table) === null) lastTable.value = {};
    else if (!myTable.value) updateTable(table);
  } catch (error) {
    if (isPermanent(error as ApiError)) lastTable.value = {};
    else if (socket.state.value === "up") {
      setTimeout(() => findKeptSeat(code, failures + 1), backoffMs(failures));
    }
  }
}
