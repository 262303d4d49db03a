import { invite } from "@/features/invitations";
import { ApiError, api } from "@/shared/api/client";
import { NO_CLOCK } from "@/shared/api/constants.generated";
import type { Level, NewTable, Player, Rules } from "@/shared/api/schema.generated";
import { redirect, route } from "@/shared/routing/navigation";
import { tablePath } from "@/shared/routing/routes";
import { changedRules } from "@/shared/rules/ruleOptions";
import { freeToSit } from "@/shared/seating/confirmLeaving";
import { leaveTable, myTable } from "@/shared/seating/place";
import { whenConnected } from "@/shared/socket/socket";
import { notify, notifyOnError } from "@/shared/ui/notify";
import { waitingFor } from "./table-page/waitingFor";
import { updateTable } from "./tableUpdates";

const at = (code: string) => ({ params: { path: { code } } });

/** The host form's `invite` parameter names a friend who is invited as soon as the table is open. */
export async function hostTable(wanted: NewTable) {
  const friendId = route.peek().query.invite;
  if ((await openTable(wanted)) && friendId) await inviteAll([friendId]);
}

/** A free private table. `players` are by seat, from the host's, and bots take the others. */
export async function hostRematch(rules: Rules, players: (Player | null)[]) {
  const table = await openTable({ ...changedRules(rules), private: true, turn_seconds: 15 });
  if (!table) return;
  await inviteAll(players.flatMap((player) => player?.id ?? []));
  for (const [seat, player] of players.entries()) {
    if (seat > 0 && !player) await fillSeat(table.id, seat);
  }
}

async function openTable(wanted: NewTable) {
  if (!(await freeToSit())) return null;
  const table = await api.post("/tables", { body: wanted });
  updateTable(table);
  redirect(table.invite_path);
  return table;
}

async function inviteAll(playerIds: string[]) {
  notify(
    playerIds.length > 1 ? "Your invitations are on their way." : "Your invitation is on its way.",
  );
  await Promise.all(playerIds.map((id) => notifyOnError(() => invite(id))));
}

/** Returns false if the player chose to stay where they were. */
export async function takeSeat(table: string, seat?: number): Promise<boolean> {
  if (!(await freeToSit(table))) return false;
  updateTable(await api.put("/tables/{code}/seats/mine", { ...at(table), body: { seat } }));
  return true;
}

/** Agrees to another game. If the seat has gone to someone else, it shows the table. */
export async function keepSeat(table: string): Promise<boolean> {
  try {
    return await takeSeat(table);
  } catch (error) {
    const isGone = error instanceof ApiError && ["table_full", "too_late"].includes(error.code);
    if (!isGone) throw error;
    notify("Your seat was kept for a minute, and the table has gone on without you.");
    redirect(tablePath(table));
    return false;
  }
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

/** Returns false if the table has an empty seat, or another person to wait for. */
export async function startIfAloneWithBots(): Promise<boolean> {
  const table = myTable.value;
  const people = table?.seats.filter((seat) => !seat?.player.bot);
  if (!table || people?.length !== 1 || waitingFor(table)) return false;
  await startGame(table.id);
  return true;
}

export async function startForFree(table: string) {
  updateTable(await api.delete("/tables/{code}/entry", at(table)));
  await startGame(table);
}

/** A free private table of bots, with no clock, started at once. */
export async function startPracticeGame(level: Level = "standard") {
  if (!(await freeToSit())) return;
  const table = await api.post("/tables", {
    body: {
      game: "pairs",
      private: true,
      turn_seconds: NO_CLOCK,
      bot_level: level,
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
