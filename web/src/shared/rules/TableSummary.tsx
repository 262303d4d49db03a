import type { Setup } from "@/shared/api/schema.generated";
import { settingsOf, summaryOf } from "./summary";
import "./table-summary.css";

/** A tag for each setting. Beside `RuleDifferences`, `withoutRules` leaves out what that says. */
export function TableSummary({ setup, withoutRules }: { setup: Setup; withoutRules?: boolean }) {
  return (
    <ul class="table-summary">
      {(withoutRules ? settingsOf : summaryOf)(setup).map((setting) => (
        <li key={setting}>{setting}</li>
      ))}
    </ul>
  );
}
