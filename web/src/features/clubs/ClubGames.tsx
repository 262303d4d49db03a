import { api } from "@/shared/api/client";
import type { Club } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { Lineup } from "@/shared/players/Lineup";
import { replayPath } from "@/shared/routing/routes";
import { formatDateTime } from "@/shared/text/format";
import { gameName } from "@/shared/text/gameLabels";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Pager, usePages } from "@/shared/ui/Pager";
import { Panel } from "@/shared/ui/Panel";
import { clubParams } from "./routeParams";

const PAGE_SIZE = 5;
const POLL_MS = 10_000;

export function ClubGames({ club }: { club: Club }) {
  const pages = usePages();
  const page = useLoaded(
    () =>
      api.get("/clubs/{club_id}/games", {
        params: { ...clubParams(club).params, query: { after: pages.after, limit: PAGE_SIZE } },
      }),
    [pages.after],
    { everyMs: POLL_MS },
  );
  return (
    <Panel title="Games">
      <Loaded from={page}>
        {({ games, next }) => (
          <>
            {games.length === 0 && <p class="muted">None yet. Open a table to play the first.</p>}
            {games.map(({ id, setup, players, scores, ended_ms }) => (
              <div key={id} class="stack club-game">
                <div class="listing-head">
                  <div>
                    <h3>{gameName(setup.rules)}</h3>
                    <small>{formatDateTime(ended_ms)}</small>
                  </div>
                  <a class="button small" href={replayPath(id)}>
                    Replay
                  </a>
                </div>
                <Lineup rules={setup.rules} players={players} scores={scores} />
              </div>
            ))}
            <Pager pages={pages} next={next} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
