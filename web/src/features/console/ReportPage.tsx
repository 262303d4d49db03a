import { api } from "@/shared/api/client";
import type { ReportDetails } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { navigate } from "@/shared/routing/navigation";
import { formatDateTime } from "@/shared/text/format";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { ActionList } from "./ActionLog";
import { Action, actionsTaken, ReportContext } from "./actions";
import { ClubActions, TournamentActions } from "./clubAndTournamentActions";
import { GamePanel } from "./GamePanel";
import { HistoryLink } from "./links";
import { PlayerPanels } from "./PlayerPanels";
import { ReportTitle } from "./ReportQueue";

/** A report, with its game and the history of the player whom it is about, or else its sender's. */
export function ReportPage({ number }: { number: number }) {
  const details = useLoaded(
    () => api.get("/staff/reports/{number}", { params: { path: { number } } }),
    [number, actionsTaken.value],
  );
  return (
    <Loaded from={details}>
      {({ report, actions }) => {
        const { about_player_id, about_name, game_id, player_id, player_name } = report;
        const isAboutSender = about_name === null && !about_player_id && player_name !== null;
        return (
          <ReportContext.Provider value={report.closed_ms ? null : number}>
            <div class="columns">
              <Summary report={report} actions={actions} />
              {game_id && <GamePanel id={game_id} accused={about_player_id} />}
            </div>
            {about_player_id && about_name !== null && <PlayerPanels id={about_player_id} />}
            {isAboutSender && <PlayerPanels id={player_id} caption="Sent the report" />}
          </ReportContext.Provider>
        );
      }}
    </Loaded>
  );
}

function Summary({ report, actions }: ReportDetails) {
  const { id, about_name: name, about_club_id, about_tournament_id } = report;
  const label = actions.some(({ outcome }) => outcome === "done") ? "Close" : "Dismiss";
  return (
    <section class="panel stack" aria-label="Report">
      <h2>
        {id}. <ReportTitle report={report} />
      </h2>
      <small>
        {formatDateTime(report.created_ms)} · from{" "}
        <HistoryLink id={report.player_id} name={report.player_name} />
        {report.turn !== null && ` · after move ${report.turn}`}
        {report.closed_ms && ` · closed ${formatDateTime(report.closed_ms)}`}
      </small>
      {report.reported_name !== null && report.reported_name !== name && (
        <p class="muted">
          The name was then <bdi>{report.reported_name}</bdi>.
        </p>
      )}
      <p dir="auto">{report.note}</p>
      <div class="console-actions">
        {about_club_id && name !== null && <ClubActions id={about_club_id} name={name} />}
        {about_tournament_id && name !== null && (
          <TournamentActions id={about_tournament_id} name={name} />
        )}
        {!report.closed_ms && (
          <Action
            label={`${label} the report`}
            title={`${label} report ${id}`}
            text="It leaves the queue, and stays in the player's history."
            send={async (body) => {
              const params = { path: { number: id } };
              await api.post("/staff/reports/{number}/close", { params, body });
              navigate("/console/reports");
            }}
          />
        )}
        {!report.closed_ms && (
          <Action
            label="Dismiss all from this sender"
            title="Dismiss all from this sender"
            text="Every open report that they have sent leaves the queue."
            isGrave
            send={async (body) => {
              const params = { path: { player_id: report.player_id } };
              await api.post("/staff/players/{player_id}/close-reports", { params, body });
              navigate("/console/reports");
            }}
          />
        )}
      </div>
      <ActionList actions={actions} />
    </section>
  );
}
