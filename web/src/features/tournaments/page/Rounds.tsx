import { useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import type { Tournament } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { Select } from "@/shared/forms/fields";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { Deals } from "./Deals";
import { TableCard } from "./TableCard";

/** The tables of the latest round, or of an earlier one. */
export function Rounds({ tournament }: { tournament: Tournament }) {
  const { round, tables, format } = tournament;
  const [chosen, setChosen] = useState<number | null>(null);
  const number = chosen ?? round;
  const hasDeals = format === "duplicate" && tables.some(({ replay_path }) => replay_path);
  return (
    <Panel title="Tables">
      {round > 1 && (
        <Select
          hideLabel
          label="Round"
          value={number}
          options={Array.from({ length: round }, (_, past) => [past + 1, `Round ${past + 1}`])}
          onChange={(picked) => setChosen(picked === round ? null : picked)}
        />
      )}
      {number < round || hasDeals ? (
        <PastRound key={number} tournament={tournament} number={number} />
      ) : (
        <Cards tables={tables} />
      )}
      {format === "duplicate" && number === round && !hasDeals && (
        <small>Scores and replays are shown when every table has finished the round.</small>
      )}
    </Panel>
  );
}

function PastRound({ tournament, number }: { tournament: Tournament; number: number }) {
  const round = useLoaded(
    () =>
      api.get("/tournaments/{tournament_id}/rounds/{number}", {
        params: { path: { tournament_id: tournament.id, number } },
      }),
    [],
  );
  return (
    <Loaded from={round}>
      {({ tables }) =>
        tables.some(({ deals }) => deals?.length) ? (
          <Deals rules={tournament.rules} tables={tables} />
        ) : (
          <Cards tables={tables} />
        )
      }
    </Loaded>
  );
}

function Cards({ tables }: Pick<Tournament, "tables">) {
  return (
    <ul class="table-cards">
      {tables.map((table) => (
        <TableCard key={table.number} table={table} />
      ))}
    </ul>
  );
}
