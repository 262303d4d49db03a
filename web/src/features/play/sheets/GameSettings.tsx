import { useState } from "preact/hooks";
import { PreferencesForm } from "@/features/preferences";
import { hasDraftReport, ReportForm } from "@/features/report-problem";
import { NO_CLOCK } from "@/shared/api/constants.generated";
import { type Option, RadioGroup } from "@/shared/forms/fields";
import type { Game } from "@/shared/game/reducer";
import { tablePath } from "@/shared/routing/routes";
import { ShareLink } from "@/shared/ui/ShareLink";
import { TableKey } from "./TableKey";

type Tab = "preferences" | "help" | "invite" | "report";

export function GameSettings({ game }: { game: Game }) {
  const [tab, setTab] = useState<Tab>(hasDraftReport() ? "report" : "preferences");
  const tabs: Option<Tab>[] = [
    ["preferences", "Preferences"],
    ...(game.table && game.view.seat !== null ? [["invite", "Invite"] as const] : []),
    ["help", "Help"],
    ["report", "Report a problem"],
  ];
  return (
    <>
      <RadioGroup hideLabel label="Show" value={tab} options={tabs} onChange={setTab} />
      {tab === "preferences" && <PreferencesForm />}
      {tab === "help" && <TableKey />}
      {tab === "report" && <ReportForm game={game} />}
      {tab === "invite" && game.table && (
        <>
          <p class="muted">
            With this link, or the code <b>{game.table}</b>, a friend can watch now
            {game.setup.turn_seconds === NO_CLOCK ? "." : ", and take a free seat after this game."}
          </p>
          <ShareLink path={tablePath(game.table)} />
        </>
      )}
    </>
  );
}
