import { api } from "@/shared/api/client";
import type { StatementLine } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { replayPath, tournamentPath } from "@/shared/routing/routes";
import { formatDateTime, formatNumber, formatSigned } from "@/shared/text/format";
import { gameName } from "@/shared/text/gameLabels";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Pager, usePages } from "@/shared/ui/Pager";
import { balance } from "./store";

const PAGE_SIZE = 10;

export function Statement() {
  const pages = usePages();
  const statement = useLoaded(
    () =>
      api.get("/wallet/statement", { params: { query: { after: pages.after, limit: PAGE_SIZE } } }),
    [pages.after, balance.value?.chips, balance.value?.gems],
  );
  return (
    <section class="panel stack">
      <h2>Statement</h2>
      <Loaded from={statement}>
        {({ lines, next }) => (
          <>
            <table class="data-table">
              <thead>
                <tr>
                  <th scope="col">What</th>
                  <th scope="col">Change</th>
                  <th scope="col">Chips</th>
                </tr>
              </thead>
              <tbody>
                {lines.map((line, index) => (
                  <StatementRow key={index} line={line} />
                ))}
              </tbody>
            </table>
            <Pager pages={pages} next={next} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function StatementRow({ line }: { line: StatementLine }) {
  return (
    <tr>
      <td>
        {line.description}
        {line.game && line.rules && (
          <small>
            <a href={replayPath(line.game)}>{gameName(line.rules)}</a>
          </small>
        )}
        {line.tournament && (
          <small>
            <a href={tournamentPath(line.tournament)}>The tournament</a>
          </small>
        )}
        <small>{formatDateTime(line.at_ms)}</small>
      </td>
      <td>
        {line.chips !== 0 && (
          <b class={line.chips > 0 ? "good" : "bad"}>{formatSigned(line.chips)}</b>
        )}
        {line.gems !== 0 && (
          <small>
            {formatSigned(line.gems)} {Math.abs(line.gems) === 1 ? "gem" : "gems"}
          </small>
        )}
      </td>
      <td>{formatNumber(line.balance.chips)}</td>
    </tr>
  );
}
