import { useState } from "preact/hooks";
import { CATEGORIES } from "@/features/report-problem";
import { api } from "@/shared/api/client";
import type { FiledReport, ReportCategory } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { Switch } from "@/shared/forms/fields";
import { formatDateTime } from "@/shared/text/format";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Pager, usePages } from "@/shared/ui/Pager";
import { Panel } from "@/shared/ui/Panel";

const POLL_MS = 15_000;

export function ReportQueue() {
  const [closed, setClosed] = useState(false);
  const pages = usePages();
  const page = useLoaded(
    () => api.get("/staff/reports", { params: { query: { closed, after: pages.after } } }),
    [closed, pages.after],
    { everyMs: POLL_MS },
  );
  return (
    <Panel title="Reports">
      <Switch
        label="Show closed reports too"
        value={closed}
        onChange={(isOn) => {
          setClosed(isOn);
          pages.rewind();
        }}
      />
      <Loaded from={page}>
        {({ reports, next }) => (
          <>
            {reports.length === 0 && (
              <EmptyState title="Nothing to handle" text="Players' reports appear here." />
            )}
            <ReportList reports={reports} />
            <Pager pages={pages} next={next} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

export function ReportList({ reports }: { reports: FiledReport[] }) {
  return (
    <ul class="console-list">
      {reports.map((report) => (
        <li key={report.id}>
          <a href={`/console/reports/${report.id}`}>
            {report.id}. <ReportTitle report={report} />
          </a>{" "}
          {report.closed_ms && <span class="tag">Closed</span>}
          <p class="report-excerpt" dir="auto">
            {report.note}
          </p>
          <small>
            {formatDateTime(report.created_ms)} · from{" "}
            <bdi>{report.player_name ?? "a deleted player"}</bdi>
          </small>
        </li>
      ))}
    </ul>
  );
}

export function ReportTitle({ report }: { report: FiledReport }) {
  const { category, about_name, about_player_id, about_club_id, about_tournament_id } = report;
  const kind = about_player_id ? "player" : about_club_id ? "club" : "tournament";
  if (!(about_player_id || about_club_id || about_tournament_id)) {
    return <>{CATEGORIES[category as ReportCategory]?.name ?? category}</>;
  }
  if (about_name === null) return <>About a deleted {kind}</>;
  return (
    <>
      About {kind !== "player" && `the ${kind} `}
      <bdi>{about_name}</bdi>
    </>
  );
}
