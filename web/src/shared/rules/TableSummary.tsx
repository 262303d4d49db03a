import type { Setup } from "@/shared/api/schema.generated";
import { summaryOf } from "./summary";
import "./table-summary.css";

export function TableSummary({ setup }: { setup: Setup }) {
  return (
    <ul class="table-summary">
      {summaryOf(setup).map((setting) => (
        <li key={setting}>{setting}</li>
      ))}
    </ul>
  );
}
