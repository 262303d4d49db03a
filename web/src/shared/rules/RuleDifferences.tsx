import type { Rules } from "@/shared/api/schema.generated";
import { differencesOf } from "./differences";
import "./rule-differences.css";

export function RuleDifferences({ rules }: { rules: Rules }) {
  // Those that need explaining come first, since a phone shows only a few without scrolling.
  const differences = differencesOf(rules).toSorted((a, b) => Number(!a.text) - Number(!b.text));
  if (differences.length === 0) return <p class="muted">Classic rules, with nothing changed.</p>;
  return (
    <section class="rule-differences" aria-label="How this table differs from Classic">
      <h3>Different from Classic</h3>
      <ul>
        {differences.map(({ name, heading, text }) => (
          <li key={name}>
            <b>{heading || name}.</b> {text}
          </li>
        ))}
      </ul>
    </section>
  );
}
