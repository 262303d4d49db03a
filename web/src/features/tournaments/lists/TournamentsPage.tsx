import { api } from "@/shared/api/client";
import { useLoaded } from "@/shared/api/useLoaded";
import { loadOwnTournaments } from "@/shared/seating/place";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { LIST_POLL_MS, TournamentLinks } from "./TournamentLinks";

export function TournamentsPage() {
  const polling = { everyMs: LIST_POLL_MS };
  const open = useLoaded(() => api.get("/tournaments"), [], polling);
  const { value: own = [] } = useLoaded(loadOwnTournaments, [], polling);
  return (
    <>
      <div class="row">
        <h1>Tournaments</h1>
        <a class="button gold" href="/tournaments/new">
          Organise one
        </a>
      </div>
      <div class="columns">
        {own.length > 0 && (
          <Panel title="Yours">
            <TournamentLinks tournaments={own} />
          </Panel>
        )}
        <Panel title="Open to all">
          <Loaded from={open}>
            {({ tournaments }) =>
              tournaments.length > 0 ? (
                <TournamentLinks tournaments={tournaments} />
              ) : (
                <p class="muted">None is planned just now. Four players are enough for one.</p>
              )
            }
          </Loaded>
        </Panel>
      </div>
    </>
  );
}
