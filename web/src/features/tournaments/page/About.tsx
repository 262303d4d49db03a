import { useState } from "preact/hooks";
import { ReportForm } from "@/features/report-problem";
import { SHORTEST_TURN_SECONDS } from "@/shared/api/constants.generated";
import type { Tournament } from "@/shared/api/schema.generated";
import { withoutLength } from "@/shared/rules/differences";
import { RuleDifferences } from "@/shared/rules/RuleDifferences";
import { turnLength } from "@/shared/text/gameLabels";
import { Panel } from "@/shared/ui/Panel";
import { Sheet } from "@/shared/ui/Sheet";
import { FORMATS } from "../wording";
import { TournamentLink } from "./TournamentLink";

export function About({ tournament }: { tournament: Tournament }) {
  const { id, state, format, turn_seconds, organiser, rules, may_organise } = tournament;
  const [isReporting, setIsReporting] = useState(false);
  return (
    <Panel title="About the tournament">
      {state !== "open" && <TournamentLink tournament={tournament} />}
      <p>{FORMATS[format].note}</p>
      <p class="muted">
        A turn lasts up to {turnLength(turn_seconds)}.{" "}
        {turn_seconds > SHORTEST_TURN_SECONDS &&
          `If you often take long, yours shorten to ${SHORTEST_TURN_SECONDS} s until the next hand. `}
        A bot plays for whoever is absent, and there are no pauses or hints.
      </p>
      <RuleDifferences rules={withoutLength(rules)} />
      <div class="row">
        <small>
          {organiser && "Organised by "}
          <bdi>{organiser?.name}</bdi>
        </small>
        {!may_organise && (
          <button type="button" class="button small" onClick={() => setIsReporting(true)}>
            Report
          </button>
        )}
      </div>
      {isReporting && (
        <Sheet title="Report this tournament" onClose={() => setIsReporting(false)}>
          <ReportForm about={{ about_tournament: id }} />
        </Sheet>
      )}
    </Panel>
  );
}
