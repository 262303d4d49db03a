import { api } from "@/shared/api/client";
import type { PastGame } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { Chips } from "@/shared/chips/Amounts";
import { Lineup } from "@/shared/players/Lineup";
import { coachPath, replayPath } from "@/shared/routing/routes";
import { formatDateTime, plural } from "@/shared/text/format";
import { ENDINGS, eventName, gameName } from "@/shared/text/gameLabels";
import { ratingChange } from "@/shared/text/ratingChange";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Pager, usePages } from "@/shared/ui/Pager";

const PAGE_SIZE = 8;

interface Props {
  player: string;
  isMe: boolean;
  /** How many of the player's games the viewer may not see. */
  hidden: number;
}

export function GameHistory({ player, isMe, hidden }: Props) {
  const pages = usePages();
  const page = useLoaded(
    () =>
      api.get("/players/{player_id}/games", {
        params: {
          path: { player_id: player },
          query: { after: pages.after, limit: PAGE_SIZE, all_kinds: true },
        },
      }),
    [player, pages.after],
  );
  return (
    <section class="panel stack">
      <h2>Games</h2>
      <Loaded from={page}>
        {({ games, next }) => (
          <>
            {games.length === 0 && (
              <EmptyState
                title={hidden > 0 ? "No public games" : "No games yet"}
                text={
                  isMe
                    ? "Each game that you finish is kept here, to replay or to go through with the coach."
                    : "Public games appear here once they are over."
                }
              />
            )}
            <ol class="past-games">
              {games.map((game) => (
                <PastGameRow key={game.id} game={game} isMe={isMe} />
              ))}
            </ol>
            {hidden > 0 && <small>Not shown: {plural(hidden, "private game")}.</small>}
            <Pager pages={pages} next={next} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function PastGameRow({ game, isMe }: { game: PastGame; isMe: boolean }) {
  const { id, setup, players, seat, scores, ending, payout, rating_change: change } = game;
  return (
    <li>
      <div class="listing-head">
        <div>
          <h3>{gameName(setup.rules)}</h3>
          <small>
            {formatDateTime(game.ended_ms)}
            {eventName(setup) ? ` · ${eventName(setup)}` : setup.private && " · Private"}
            {game.taken_back && " · Move taken back"}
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
