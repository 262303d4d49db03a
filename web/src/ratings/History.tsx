import { api } from "../api/api";
import type { Ending, PastGame } from "../api/generated";
import { coachPath, replayPath } from "../app/route";
import { Lineup } from "../player/Lineup";
import { Blank, Loaded } from "../ui/Blank";
import { Pager, usePages } from "../ui/Pager";
import { useLoaded } from "../ui/useLoaded";
import { Chips } from "../wallet/Amounts";
import { gameName } from "../words/games";
import { dayAndTime } from "../words/numbers";
import { ratingChange } from "../words/ratings";

const PAGE_SIZE = 8;

const ENDINGS: Record<Ending, string> = {
  won: "Won",
  lost: "Lost",
  forfeited: "Forfeited",
  void: "Called off",
};

export function History({ player, isMe }: { player: string; isMe: boolean }) {
  const pages = usePages();
  const page = useLoaded(
    () => api.pastGames(player, pages.after, PAGE_SIZE),
    [player, pages.after],
  );
  return (
    <section class="panel stack">
      <h2>Games</h2>
      <Loaded from={page}>
        {({ games, next }) => (
          <>
            {games.length === 0 && (
              <Blank
                title="No games yet"
                text={
                  isMe
                    ? "Each game that you finish is kept here, to replay or to go through with the coach."
                    : "Public games appear here once they are over."
                }
              />
            )}
            <ol class="past-games">
              {games.map((game) => (
                <Line key={game.id} game={game} isMe={isMe} />
              ))}
            </ol>
            <Pager pages={pages} next={next} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Line({ game, isMe }: { game: PastGame; isMe: boolean }) {
  const { id, setup, players, seat, scores, ending, payout, rating_change: change } = game;
  return (
    <li>
      <div class="listing-head">
        <div>
          <h3>{gameName(setup.rules)}</h3>
          <small>
            {dayAndTime(game.ended_ms)}
            {setup.private && " · Private"}
          </small>
        </div>
        <p class="past-ending">
          <b class={ending === "won" ? "good" : undefined}>{ENDINGS[ending]}</b>
          {game.queue && <small>{ratingChange(change)}</small>}
        </p>
      </div>
      <Lineup rules={setup.rules} players={players} seat={seat} scores={scores} />
      <div class="past-links">
        {ending === "won" && payout > 0 && <Chips amount={payout} />}
        {isMe && ending !== "void" && (
          <a class="button small" href={coachPath(id)}>
            Coach
          </a>
        )}
        <a class="button small" href={replayPath(id)}>
          Replay
        </a>
      </div>
    </li>
  );
}
