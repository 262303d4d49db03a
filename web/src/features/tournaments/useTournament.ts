import { api } from "@/shared/api/client";
import type { Player, Tournament } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { me } from "@/shared/session/session";

const POLL_MS = 2000;
const POLL_MS_AN_ENTRANT = 8;

export const tournamentParams = ({ id }: Pick<Tournament, "id">) => ({
  params: { path: { tournament_id: id } },
});

/** Follows it until it is over. A larger one is asked for less often, since more are asking. */
export function useTournament(id: string, limit?: number) {
  const polling = { everyMs: POLL_MS, until: isOver };
  const loaded = useLoaded<LoadedTournament>(
    async () => ({
      ...(await api.get("/tournaments/{tournament_id}", {
        params: { ...tournamentParams({ id }).params, query: { limit } },
      })),
      loadedAt: performance.now(),
    }),
    [id, limit],
    polling,
  );
  polling.everyMs += POLL_MS_AN_ENTRANT * (loaded.value?.entrant_count ?? 0);
  return loaded;
}

/** `loadedAt` is the `performance.now()` from which its wait is counted. */
export type LoadedTournament = Tournament & { loadedAt: number };

export const isOver = ({ state }: Tournament) => state === "finished" || state === "cancelled";

export const includesMe = (players: Player[]) =>
  players.some(({ id }) => id === me.value?.player.id);

export const myStanding = ({ standings }: Tournament) =>
  standings.find(({ players }) => includesMe(players));

export const hasLeft = (tournament: Tournament) =>
  myStanding(tournament)?.left?.includes(me.value?.player.id ?? "") ?? false;

/** Whether the player has a round to finish, or one to come. */
export function playsOn(tournament: Tournament): boolean {
  const { state, round, rounds, tables } = tournament;
  const own = myStanding(tournament);
  if (state !== "running" || !own || own.out || hasLeft(tournament)) return false;
  const isMine = (table: Tournament["tables"][number]) =>
    table.sides.some(({ players }) => includesMe(players));
  return round < rounds || tables.some((table) => !table.finished && isMine(table));
}

/** Those who have asked to be the player's partner, while neither has one. */
export function partnerRequests(tournament: Tournament) {
  if (myStanding(tournament)?.players.length === 2) return [];
  return tournament.standings
    .flatMap(({ players }) => (players.length === 1 ? players : []))
    .filter(({ id }) => tournament.entry_made?.asked_by?.includes(id));
}
