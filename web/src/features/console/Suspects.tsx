import { api } from "@/shared/api/client";
import type { Pattern, SuspectPair } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { formatDateTime, formatNumber, plural } from "@/shared/text/format";
import { ENDINGS } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { AccountLink, GameLink } from "./links";

const TITLES: Record<Pattern, string> = {
  chip_dumping: "Chip dumping",
  thrown_games: "Thrown games",
  teaming: "Teaming up",
};
const NOTABLE_ONE_IN = 10;

export function Suspects() {
  const suspects = useLoaded(() => api.get("/staff/suspects"), []);
  return (
    <>
      <p class="muted">
        Opponents whose results over the last week look arranged. These are leads, and not proof: a
        strong player does beat a weak one. Watch the replays before you act.
      </p>
      <Loaded from={suspects}>
        {({ pairs }) =>
          pairs.length === 0 ? (
            <EmptyState title="No suspects" text="No pair's results stand out this week." />
          ) : (
            <div class="columns">
              {pairs.map((pair) => (
                <Evidence
                  key={pair.pattern + pair.winner.id + pair.helper?.id + pair.latest_games[0]?.id}
                  pair={pair}
                />
              ))}
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function Evidence({ pair }: { pair: SuspectPair }) {
  const { pattern, winner, helper, games, wins, forfeits, one_in, chips } = pair;
  const helperName = helper?.name ?? "A deleted player";
  const title = TITLES[pattern] ?? pattern;
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      <p>
        {helper ? <AccountLink account={helper} /> : helperName} may be playing for{" "}
        <AccountLink account={winner} />
      </p>
      <ul>
        <li>
          {pattern === "teaming" ? "One of the two" : <bdi>{winner.name}</bdi>} won {wins} of their{" "}
          {plural(games, pattern === "chip_dumping" ? "staked game" : "quick seat")}
          {chips > 0 && `, and ${formatNumber(chips)} chips`}.
        </li>
        {one_in >= NOTABLE_ONE_IN && (
          <li>Between equals, that happens 1 time in {formatNumber(one_in)}.</li>
        )}
        {forfeits > 0 && (
          <li>
            <bdi>{helperName}</bdi> forfeited {plural(forfeits, "game")}.
          </li>
        )}
        {helper && (
          <li>
            <bdi>{helperName}</bdi> joined on {formatDateTime(helper.joined_ms)}
            {helper.username ? "." : ", and is a guest."}
          </li>
        )}
      </ul>
      <table class="data-table">
        <thead>
          <tr>
            <th>Game</th>
            <th dir="auto">{winner.name}</th>
            <th dir="auto">{helperName}</th>
          </tr>
        </thead>
        <tbody>
          {pair.latest_games.map((game) => (
            <tr key={game.id}>
              <td>
                <GameLink id={game.id} label={formatDateTime(game.ended_ms)} />
              </td>
              <td>{ENDINGS[game.winner]}</td>
              <td>{ENDINGS[game.helper]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
