import { api } from "@/shared/api/client";
import type { RunningGame } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { Chips } from "@/shared/chips/Amounts";
import { Icon } from "@/shared/graphics/Icon";
import { Lineup } from "@/shared/players/Lineup";
import { watchPath } from "@/shared/routing/routes";
import { TakeOverButton } from "@/shared/seating/TakeOverButton";
import { formatDuration } from "@/shared/text/format";
import { gameName } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";

const GAMES_SHOWN = 24;
const POLL_MS = 5000;

export function RunningGamesPage() {
  const running = useLoaded(
    () => api.get("/games", { params: { query: { limit: GAMES_SHOWN, all_kinds: true } } }),
    [],
    { everyMs: POLL_MS },
  );

  return (
    <>
      <div>
        <h1>Watch a game</h1>
        <p class="muted">
          You see each card as it is played, and nobody's hand. At a free table you can take a bot's
          seat.
        </p>
      </div>
      <Loaded from={running}>
        {({ games }) =>
          games.length === 0 ? (
            <EmptyState
              title="No game is on just now"
              text="Public games appear here as they start."
            >
              <a class="button gold" href="/">
                Play one yourself
              </a>
            </EmptyState>
          ) : (
            <ul class="listings">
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
            {queue ? "Quick seat" : "Hosted table"} ·{" "}
            {formatDuration(Math.max(1, Date.now() - started_ms))} in
          </small>
        </div>
        {setup.terms.entry > 0 ? <Chips amount={setup.terms.entry} short /> : "Free"}
      </div>
      <Lineup rules={setup.rules} players={players} />
      <div class="buttons">
        <a class="button" href={watchPath(id)}>
          <Icon name="eye" /> Watch
        </a>
        <TakeOverButton game={id} setup={setup} players={players} />
      </div>
    </li>
  );
}
