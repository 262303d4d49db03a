import { useState } from "preact/hooks";
import { PreferencesForm } from "@/features/preferences";
import { ReportForm } from "@/features/report-problem";
import { RadioGroup } from "@/shared/forms/fields";
import type { Game } from "@/shared/game/reducer";

export function GameSettings({ game }: { game: Game }) {
  const [isReporting, setIsReporting] = useState(false);
  return (
    <>
      <RadioGroup
        hideLabel
        label="Show"
        value={isReporting}
        options={[
          [false, "Preferences"],
          [true, "Report a problem"],
        ]}
        onChange={setIsReporting}
      />
      {isReporting ? <ReportForm game={game} /> : <PreferencesForm />}
    </>
  );
}
