import { api } from "@/shared/api/client";
import { myGameId } from "@/shared/live-game/store";
import { navigate } from "@/shared/routing/navigation";
import { gamePath, tournamentPath } from "@/shared/routing/routes";
import { formatDuration } from "@/shared/text/format";
import { confirm } from "@/shared/ui/confirm";
import {
  enteredTournaments,
  hasAgreedAt,
  leaveTable,
  loadOwnTournaments,
  myTable,
  myTournamentId,
  ticket,
} from "./place";

const A_LONG_GAME_MS = 20 * 60_000;

/**
 * Asks before the player gives up their queue or table for another, and then leaves it. Returns
 * whether they are free to go. `destination` is the code of the table or party that they want.
 */
export async function freeToSit(destination?: string): Promise<boolean> {
  const game = myGameId.value;
  if (game) {
    const text = "You can play at one table at a time. Finish your game, or leave it, first.";
    const question = { title: "You're in a game", text, yes: "Go to your game", no: "Not now" };
    if (await confirm({ ...question, isHarmless: true })) navigate(gamePath(game));
    return false;
  }
  if (myTournamentId.value) await loadOwnTournaments();
  const tournament = myTournamentId.value;
  if (tournament) {
    const text = "Your seat is kept for its next round. To play elsewhere, leave it first.";
    const question = { title: "You're in a tournament", text, yes: "Go to it", no: "Not now" };
    if (await confirm({ ...question, isHarmless: true })) navigate(tournamentPath(tournament));
    return false;
  }
  if (!(await mayRiskMissingAStart())) return false;
  const place = waitingPlace();
  if (!place || (destination && place.code === destination)) return true;
  const { name, text, leave } = place;
  const isSure = await confirm({ title: `Leave ${name}?`, text, yes: `Leave ${name}`, no: "Stay" });
  if (isSure) await leave();
  return isSure;
}

/** Asks before this browser stops being a player for whom others are waiting. */
export async function mayAbandonPlace(action: "Sign in" | "Sign out"): Promise<boolean> {
  const text = myGameId.value
    ? "You're in a game. A bot would play your cards from here on, and any entry stays at stake."
    : waitingPlace()?.text;
  return !text || confirm({ title: `${action} now?`, text, yes: `${action} anyway`, no: "Stay" });
}

async function mayRiskMissingAStart(): Promise<boolean> {
  for (const { name, state, starts_at_ms } of enteredTournaments.value) {
    const inMs = (starts_at_ms ?? 0) - Date.now();
    if (state === "open" && inMs > 0 && inMs < A_LONG_GAME_MS) {
      const title = `${name} starts in ${formatDuration(inMs)}`;
      const text = "If you are still in a game then, a bot plays that round for you.";
      return confirm({ title, text, yes: "Play anyway", no: "Wait for it" });
    }
  }
  return true;
}

function waitingPlace() {
  const [held, table] = [ticket.value, myTable.value];
  if (held) {
    const text = !held.party
      ? "You are waiting for a quick seat, and would lose your place."
      : held.party.players.length > 1
        ? "You are queueing with a partner, who would be left to wait alone."
        : "You have invited a partner, and their link would stop working.";
    return { name: "the queue", text, code: held.party?.code, leave: leaveQueue };
  }
  if (!table || !hasAgreedAt(table)) return null;
  const text = `You have a seat at table ${table.id}, and would give it up.`;
  return { name: "your table", text, code: table.id, leave: () => leaveTable(table.id) };
}

async function leaveQueue() {
  await api.delete("/tickets/current");
  ticket.value = null;
}
