import { useState } from "preact/hooks";
import type { Game } from "../game/following";
import { Choice } from "../ui/fields";
import { PreferencesForm } from "./PreferencesForm";
import { ReportForm } from "./ReportForm";

export function Gear({ game }: { game: Game }) {
  const [isReporting, setIsReporting] = useState(false);
  return (
    <>
      <Choice
        bare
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
