import { useEffect } from "preact/hooks";
import { api } from "../api/api";
import type { RunningGame } from "../api/generated";
import { watchPath } from "../app/route";
import { Icon } from "../art/Icon";
import { pageIsVisible } from "../device/visibility";
import { Lineup } from "../player/Lineup";
import { Blank, Loaded } from "../ui/Blank";
import { useLoaded } from "../ui/useLoaded";
import { Chips } from "../wallet/Amounts";
import { gameName } from "../words/games";
import { wait } from "../words/numbers";

const GAMES_SHOWN = 24;
const LOOK_AGAIN_MS = 5000;

export function RunningGamesPage() {
  const running = useLoaded(() => api.runningGames(GAMES_SHOWN), []);
  useEffect(() => {
    if (!running.value || !pageIsVisible.value) return;
    const timer = setTimeout(running.reload, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [running.value, pageIsVisible.value]);

  return (
    <>
      <div>
        <h1>Watch a game</h1>
        <p class="quiet">You see each card as it is played, and nobody's hand.</p>
      </div>
      <Loaded from={running}>
        {({ games }) =>
          games.length === 0 ? (
            <Blank title="No game is on just now" text="Public games appear here as they start.">
              <a class="button gold" href="/">
                Play one yourself
              </a>
            </Blank>
          ) : (
            <ul class="open-tables">
              {games.map((game) => (
                <Listing key={game.id} game={game} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}

function Listing({ game: { id, setup, queue, players, started_ms } }: { game: RunningGame }) {
  return (
    <li class="panel stack">
      <div class="listing-head">
        <div>
          <h2>{gameName(setup.rules)}</h2>
          <small>
            {queue ? "Quick seat" : "Hosted table"} · {wait(Math.max(1, Date.now() - started_ms))}{" "}
            in
          </small>
        </div>
        {setup.terms.entry > 0 ? <Chips amount={setup.terms.entry} short /> : "Free"}
      </div>
      <Lineup rules={setup.rules} players={players} />
      <a class="button" href={watchPath(id)}>
        <Icon name="eye" /> Watch
      </a>
    </li>
  );
}
