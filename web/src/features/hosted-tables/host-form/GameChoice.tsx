import { useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import type { SavedPreset } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Form } from "@/shared/forms/Form";
import { TextField } from "@/shared/forms/fields";
import { Icon } from "@/shared/graphics/Icon";
import { PRESETS } from "@/shared/rules/declarations.generated";
import { differencesInOneLine, LENGTH_KEYS } from "@/shared/rules/differences";
import { haveSameRules } from "@/shared/rules/presets";
import { HOUSE_SECTIONS, RuleFields, rulesOffered } from "@/shared/rules/RuleFields";
import { changedRules, completeRules } from "@/shared/rules/ruleOptions";
import type { RuleValues } from "@/shared/rules/ruleTypes";
import { confirm } from "@/shared/ui/confirm";
import { Sheet } from "@/shared/ui/Sheet";
import "./game-choice.css";

interface Props {
  chosen: RuleValues;
  onChange(chosen: RuleValues): void;
  /** Leaves out the rules that say when a game ends. */
  withoutLength?: boolean;
}

/** The presets, the host's own among them, with each single rule folded away below. */
export function GameChoice({ chosen, onChange, withoutLength }: Props) {
  const saved = useLoaded(() => api.get("/me/presets"), []);
  const [isNaming, setIsNaming] = useState(false);
  const own = saved.value?.presets ?? [];
  const current = [...own, ...PRESETS].find(({ rules }) => haveSameRules(rules, chosen));

  const inOneLine = (rules: RuleValues) => differencesInOneLine(rules, withoutLength);

  async function save(name: string) {
    await api.put("/me/presets", { body: { name, rules: changedRules(chosen) } });
    saved.reload();
    setIsNaming(false);
  }
  async function remove({ name }: SavedPreset) {
    const text = `“${name}” will no longer be offered here.`;
    if (!(await confirm({ title: "Delete this preset?", text, yes: "Delete", no: "Keep it" })))
      return;
    await api.delete("/me/presets", { params: { query: { name } } });
    saved.reload();
  }
  const choice = (preset: SavedPreset, note: string) => (
    <label class="preset">
      <input
        type="radio"
        name="preset"
        checked={preset === current}
        onChange={() => onChange(changedRules(preset.rules))}
      />
      <b>
        <bdi>{preset.name}</bdi>
      </b>
      <small>{note}</small>
    </label>
  );

  return (
    <>
      <fieldset class="presets">
        <legend class="visually-hidden">Preset</legend>
        {PRESETS.map((preset) => (
          <div key={preset.id}>{choice(preset, preset.note)}</div>
        ))}
        {own.map((preset) => (
          <div key={preset.name}>
            {choice(preset, inOneLine(preset.rules))}
            <ActionButton
              class="icon-button"
              aria-label={`Delete ${preset.name}`}
              action={() => remove(preset)}
            >
              <Icon name="close" />
            </ActionButton>
          </div>
        ))}
      </fieldset>
      {!current && (
        <div class="own-rules">
          <p>
            <b>Your own rules</b> <small>{inOneLine(chosen)}</small>
          </p>
          <button type="button" class="button small" onClick={() => setIsNaming(true)}>
            Save
          </button>
        </div>
      )}
      <FoldedRules chosen={chosen} onChange={onChange} withoutLength={withoutLength} />
      {isNaming && (
        <Sheet title="Save these rules" onClose={() => setIsNaming(false)}>
          <Form submit="Save the preset" action={(field) => save(field("name"))}>
            <TextField label="Name" name="name" autocomplete="off" maxLength={40} />
            <small>It is kept with your player. A preset of the same name is replaced.</small>
          </Form>
        </Sheet>
      )}
    </>
  );
}

function FoldedRules({ chosen, onChange, withoutLength }: Props) {
  const rules = completeRules(chosen);
  return ["", ...HOUSE_SECTIONS]
    .filter((section) => rulesOffered(section, rules).length > 0)
    .map((section) => (
      <details key={section} class="folded-rules">
        <summary>
          {section
            ? `House rules: ${section.toLowerCase()}`
            : withoutLength
              ? "Game and mode"
              : "Game, mode and length"}
        </summary>
        <div class="stack">
          <RuleFields
            section={section}
            without={withoutLength ? LENGTH_KEYS : []}
            rules={rules}
            onChange={(key, value) => onChange({ ...chosen, [key]: value })}
          />
        </div>
      </details>
    ));
}
