import { useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import type { Club, ClubStanding } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Select } from "@/shared/forms/fields";
import { PlayerLink } from "@/shared/players/PlayerLink";
import { confirm } from "@/shared/ui/confirm";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { isAdminOf } from "./roles";
import { seasonParams } from "./routeParams";

const POLL_MS = 10_000;

export function Standings({ club, reload }: { club: Club; reload(): void }) {
  const [number, setNumber] = useState(club.season);
  const season = useLoaded(
    () => api.get("/clubs/{club_id}/seasons/{number}", seasonParams(club, number)),
    [number],
    { everyMs: POLL_MS, until: ({ closed }) => closed },
  );
  const numbers = Array.from({ length: club.season }, (_, past) => club.season - past);

  async function closeSeason() {
    const text = "Its standings are kept as they are, and the next season starts from nothing.";
    if (await confirm({ title: `Close season ${number}?`, text, yes: "Close it", no: "Play on" })) {
      await api.post("/clubs/{club_id}/seasons/{number}/close", seasonParams(club, number));
      reload();
    }
  }

  return (
    <Panel title="Standings">
      {club.season > 1 && (
        <Select
          hideLabel
          label="Season"
          value={number}
          options={numbers.map((each) => [each, `Season ${each}`] as const)}
          onChange={setNumber}
        />
      )}
      <Loaded from={season}>
        {({ standings, closed }) => (
          <>
            {standings.length > 0 && <StandingsTable standings={standings} />}
            <small>
              Each game between two or more people counts, at the club's tables and in its
              tournaments.
            </small>
            {!closed && standings.length > 0 && isAdminOf(club) && (
              <ActionButton class="button small" action={closeSeason}>
                Close the season
              </ActionButton>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function StandingsTable({ standings }: { standings: ClubStanding[] }) {
  const players = standings.map(({ player }) => player);
  return (
    <table class="data-table club-standings">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Player</th>
          <th scope="col">Won</th>
          <th scope="col">Played</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ rank, player, wins, games }) => (
          <tr key={player.id}>
            <td>{rank}</td>
            <td>
              <PlayerLink player={player} among={players} />
            </td>
            <td>
              <b>{wins}</b>
            </td>
            <td class="muted">{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
