import { useEffect } from "preact/hooks";
import { api } from "@/shared/api/client";
import type { GameKind, Leader, Leaderboard } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { optionsOf, RadioGroup } from "@/shared/forms/fields";
import { PlayerLink } from "@/shared/players/PlayerLink";
import { redirect } from "@/shared/routing/navigation";
import { playerPath } from "@/shared/routing/routes";
import { me } from "@/shared/session/session";
import { formatNumber, plural } from "@/shared/text/format";
import { GAMES } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Pager, usePages } from "@/shared/ui/Pager";
import "./leaderboard.css";

const PAGE_SIZE = 25;

export function LeaderboardPage({ game = "" }: { game?: string }) {
  const kind = Object.hasOwn(GAMES, game) ? (game as GameKind) : "pairs";
  return (
    <div class="leaderboard stack">
      <div class="row">
        <h1>Ratings</h1>
        <a class="button small" href={playerPath(me.value?.player.id ?? "")}>
          Your profile
        </a>
      </div>
      <RadioGroup
        hideLabel
        label="Game"
        value={kind}
        options={optionsOf(GAMES)}
        onChange={(chosen) => redirect(`/leaderboards/${chosen}`)}
      />
      <Board key={kind} game={kind} />
    </div>
  );
}

function Board({ game }: { game: GameKind }) {
  const pages = usePages();
  const board = useLoaded(
    () =>
      api.get("/leaderboards/{game}", {
        params: { path: { game }, query: { after: pages.after, limit: PAGE_SIZE } },
      }),
    [game, pages.after],
  );
  useEffect(() => void scrollTo(0, 0), [board.value]);
  return <Loaded from={board}>{(loaded) => <Leaders board={loaded} pages={pages} />}</Loaded>;
}

function OwnRank({ line }: { line?: Leader | null }) {
  return (
    <p class="own-rank">
      {line ? (
        <>
          <span>
            Your rank: <b>{formatNumber(line.rank)}</b>
          </span>
          <span>
            {line.provisional ? "Provisional" : "Rating"} <b>{line.rating}</b>
          </span>
        </>
      ) : (
        "You have no rank here yet. One quick seat earns you one."
      )}
    </p>
  );
}

function Leaders({ board, pages }: { board: Leaderboard; pages: ReturnType<typeof usePages> }) {
  const { game, leaders, established_after_games: games } = board;
  if (leaders.length === 0 && !pages.after) {
    return (
      <EmptyState
        title="The top spot is open"
        text={`Nobody has a ${GAMES[game].name} rating yet. One quick seat earns you one.`}
      >
        <a class="button gold" href="/">
          Find a quick seat
        </a>
      </EmptyState>
    );
  }
  return (
    <section class="panel stack">
      <OwnRank line={board.me} />
      <table class="data-table leaders">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Player</th>
            <th scope="col">Games</th>
            <th scope="col">Rating</th>
          </tr>
        </thead>
        <tbody>
          {leaders.map(({ rank, player, rating, rated_games, provisional }) => (
            <tr key={player.id} aria-current={player.id === me.value?.player.id}>
              <td>
                <span data-rank={rank}>{rank}</span>
              </td>
              <td>
                <PlayerLink player={player} />
              </td>
              <td class="muted">{formatNumber(rated_games)}</td>
              <td>
                <b>{rating}</b>
                {provisional && (
                  <span class="muted" role="img" aria-label="provisional">
                    ?
                  </span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager pages={pages} next={board.next ?? null} />
      <small>
        Only quick seats are rated, and equal ratings share a rank. A rating with a ? is
        provisional: it ranks below the others until its player has {plural(games, "rated game")}{" "}
        here, and has played ten quick seats to the end.
      </small>
    </section>
  );
}
