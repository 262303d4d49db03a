import { api } from "@/shared/api/client";
import type { TournamentSummary } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { enteredTournaments } from "@/shared/seating/place";
import { formatCompact, plural } from "@/shared/text/format";
import { gameName } from "@/shared/text/gameLabels";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { FORMATS, whenText } from "../wording";
import "./tournament-links.css";

export const LIST_POLL_MS = 5000;

export function TournamentLinks({ tournaments }: { tournaments: TournamentSummary[] }) {
  return (
    <ul class="tournament-links">
      {tournaments.map((each) => (
        <li key={each.id}>
          <a href={each.invite_path} data-state={each.state}>
            <b>
              <bdi>{each.name}</bdi>
              {each.entered && each.state !== "finished" && <span class="tag">Entered</span>}
            </b>
            <span>
              {whenText(each)}
              {each.weekly && each.state === "open" && ", weekly"}
            </span>
            <small>
              {FORMATS[each.format].name} · {gameName(each.rules)} ·{" "}
              {each.entry > 0 ? `Entry ${formatCompact(each.entry)}` : "Free"} ·{" "}
              {plural(each.entrant_count, "player")}
            </small>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** For the lobby: the tournaments that will call the player to a table. */
export function EnteredTournaments() {
  const coming = enteredTournaments.value;
  return coming.length > 0 ? <TournamentLinks tournaments={coming} /> : null;
}

export function ClubEvents({ clubId, isAdmin }: { clubId: string; isAdmin: boolean }) {
  const list = useLoaded(
    () => api.get("/clubs/{club_id}/tournaments", { params: { path: { club_id: clubId } } }),
    [clubId],
    { everyMs: LIST_POLL_MS },
  );
  return (
    <Panel title="Tournaments">
      <Loaded from={list}>
        {({ tournaments }) =>
          tournaments.length > 0 ? (
            <TournamentLinks tournaments={tournaments} />
          ) : (
            <p class="muted">None yet. An admin can hold one, once or every week.</p>
          )
        }
      </Loaded>
      {isAdmin && (
        <a class="button" href={`/tournaments/new?club=${clubId}`}>
          Organise a tournament
        </a>
      )}
    </Panel>
  );
}
