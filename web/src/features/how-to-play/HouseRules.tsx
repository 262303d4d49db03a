import { PRESETS, RULES } from "@/shared/rules/declarations.generated";
import { RuleDifferences } from "@/shared/rules/RuleDifferences";
import { HOUSE_SECTIONS } from "@/shared/rules/RuleFields";
import type { Rule } from "@/shared/rules/ruleTypes";

/** Written from the rules' own declarations, so that a new rule appears here by itself. */
export function HouseRules() {
  return (
    <article class="panel prose">
      <p>
        Whoever <a href="/host">hosts a table</a> may play it their family's way. The table says how
        it differs before you sit, and again under <b>House rules</b> while you play. Such a table
        may have an entry, and never changes your rating.
      </p>
      <p>
        An <dfn>overtrick</dfn> is a trick that a side takes beyond its <dfn>contract</dfn>, the
        number that it bid. It usually scores 1 point and counts as a <dfn>bag</dfn>, and ten bags
        cost 100.
      </p>
      {HOUSE_SECTIONS.map((section) => (
        <>
          <h2>{section}</h2>
          <ul>
            {RULES.filter((rule) => rule.section === section).map((rule) => (
              <li key={rule.key}>
                <b>{rule.label}.</b> {choicesOf(rule)}
              </li>
            ))}
          </ul>
        </>
      ))}
      <h2>Presets</h2>
      {PRESETS.map(({ id, name, rules }) => (
        <details key={id}>
          <summary>{name}</summary>
          <RuleDifferences rules={rules} />
        </details>
      ))}
    </article>
  );
}

function choicesOf(rule: Rule): string {
  if (rule.kind !== "choice") return `${rule.note}.`;
  const changes = rule.options.filter(({ value }) => value !== rule.default);
  return changes.map(({ note }) => note).join(" Or: ");
}
