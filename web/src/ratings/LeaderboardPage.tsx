import { api } from "../api/api";
import type { GameKind, Leaderboard } from "../api/generated";
import { goInstead } from "../app/navigation";
import { playerPath } from "../app/route";
import { PlayerLink } from "../player/PlayerLink";
import { me } from "../player/session";
import { Blank, Loaded } from "../ui/Blank";
import { Choice, optionsOf } from "../ui/fields";
import { useLoaded } from "../ui/useLoaded";
import { GAMES } from "../words/games";
import { counted, figure } from "../words/numbers";
import "./leaderboard.css";

const LEADERS_SHOWN = 100;

export function LeaderboardPage({ game }: { game: string }) {
  const kind = Object.hasOwn(GAMES, game) ? (game as GameKind) : "pairs";
  return (
    <div class="leaderboard stack">
      <div class="row">
        <h1>Ratings</h1>
        <a class="button small" href={playerPath(me.value?.player.id ?? "")}>
          Your profile
        </a>
      </div>
      <Choice
        bare
        label="Game"
        value={kind}
        options={optionsOf(GAMES)}
        onChange={(chosen) => goInstead(`/leaderboards/${chosen}`)}
      />
      <Board key={kind} game={kind} />
    </div>
  );
}

function Board({ game }: { game: GameKind }) {
  const board = useLoaded(() => api.leaderboard(game, LEADERS_SHOWN), [game]);
  return <Loaded from={board}>{(loaded) => <Leaders board={loaded} />}</Loaded>;
}

function Leaders({ board: { game, leaders, established_after_games } }: { board: Leaderboard }) {
  if (leaders.length === 0) {
    return (
      <Blank
        title="The top spot is open"
        text={`Nobody has a ${GAMES[game].name} rating yet. One quick seat earns you one.`}
      >
        <a class="button gold" href="/">
          Find a quick seat
        </a>
      </Blank>
    );
  }
  return (
    <section class="panel stack">
      <table class="figures leaders">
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
              <td class="quiet">{figure(rated_games)}</td>
              <td>
                <b>{rating}</b>
                {provisional && (
                  <span class="quiet" role="img" aria-label="provisional">
                    ?
                  </span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        Only quick seats are rated. A rating with a ? is provisional: it ranks below the others
        until its player has {counted(established_after_games, "rated game")}.
      </small>
    </section>
  );
}
