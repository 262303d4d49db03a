import { RadioGroup, Slider, Switch } from "@/shared/forms/fields";
import { RULES } from "./declarations.generated";
import { acts, allows, isOffered } from "./ruleOptions";
import type { Rule, RuleKey, RuleValue, RuleValues } from "./ruleTypes";

interface Props {
  rules: RuleValues;
  onChange(key: RuleKey, value: RuleValue): void;
}

/** A field for each rule of a section that the game lets the host change, with the sliders last. */
export function RuleFields({
  section,
  without,
  rules,
  onChange,
}: Props & { section: string; without?: RuleKey[] }) {
  return rulesOffered(section, rules)
    .filter(({ key }) => !without?.includes(key))
    .sort((a, b) => Number(a.kind === "range") - Number(b.kind === "range"))
    .map((rule) => <RuleField key={rule.key} rule={rule} rules={rules} onChange={onChange} />);
}

export const rulesOffered = (section: string, rules: RuleValues) =>
  RULES.filter((rule) => rule.section === section && isOffered(rule, rules) && acts(rule, rules));

export const HOUSE_SECTIONS = [...new Set(RULES.map(({ section }) => section).filter(Boolean))];

function RuleField({ rule, rules, onChange }: Props & { rule: Rule }) {
  const { label, note } = rule;
  const value = rules[rule.key] ?? null;
  const change = (chosen: RuleValue) => onChange(rule.key, chosen);
  switch (rule.kind) {
    case "choice": {
      const options = rule.options.filter((option) => allows(rule, option.value, rules));
      return (
        <RadioGroup
          label={label}
          value={value}
          options={options.map((option) => [option.value, option.name])}
          note={options.find((option) => option.value === value)?.note || note}
          onChange={change}
        />
      );
    }
    case "switch":
      return <Switch label={label} note={note} value={value === true} onChange={change} />;
    case "range": {
      const { lowest, highest, step } = rule;
      return (
        <>
          {rule.default === null && (
            <Switch
              label={label}
              note={note}
              value={value !== null}
              onChange={(isOn) => change(isOn ? highest - 2 * step : null)}
            />
          )}
          {typeof value === "number" && (
            <Slider
              label={label}
              min={lowest}
              max={highest}
              step={step}
              value={value}
              onChange={change}
            />
          )}
        </>
      );
    }
  }
}
