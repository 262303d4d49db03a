import { FEWEST_ENTRANTS } from "@/shared/api/constants.generated";
import type { Tournament } from "@/shared/api/schema.generated";
import { Chips } from "@/shared/chips/Amounts";
import { Panel } from "@/shared/ui/Panel";
import { isOver } from "../useTournament";
import { ordinal } from "../wording";

export function Prizes({ tournament }: { tournament: Tournament }) {
  const { prizes, splits, share_percent, state, rules, entrant_count } = tournament;
  if (prizes.length === 0 || isOver(tournament)) return null;
  const sides = rules.game === "pairs" ? "pairs" : "players";
  return (
    <Panel title={state === "open" ? "Prizes so far" : "Prizes"}>
      <table class="data-table">
        <tbody>
          {prizes.map((prize, place) => (
            <tr key={place}>
              <th scope="row">{ordinal(place + 1)}</th>
              <td>
                <Chips amount={prize} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {entrant_count < FEWEST_ENTRANTS && `For ${FEWEST_ENTRANTS} players, the fewest it takes. `}
        The entries, less {share_percent}% for the house. Those who tie share their places' prizes
        {rules.game === "pairs" && ", and partners halve theirs"}.
      </small>
      {state === "open" && (
        <details class="folded-rules">
          <summary>The split as more enter</summary>
          {splits.map(({ from_sides, percents }) => (
            <p key={from_sides}>
              <b>
                From {from_sides} {sides}:
              </b>{" "}
              {percents.map((percent) => `${percent}%`).join(", ")}
            </p>
          ))}
        </details>
      )}
    </Panel>
  );
}
