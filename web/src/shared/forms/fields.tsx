import { useId, useState } from "preact/hooks";
import "./fields.css";

export type Option<Value> = readonly [value: Value, label: string];

export function optionsOf<Value extends string>(
  named: Record<Value, { name: string }>,
): Option<Value>[] {
  return (Object.keys(named) as Value[]).map((value) => [value, named[value].name]);
}

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends Field<Value> {
  options: readonly Option<Value>[];
  note?: string;
  /** Hides the label from everyone but screen readers. */
  hideLabel?: boolean;
}

/** Radio buttons, for a few options. */
export function RadioGroup<Value>({
  label,
  value,
  options,
  note,
  hideLabel,
  onChange,
}: ChoiceProps<Value>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "visually-hidden" : undefined}>{label}</legend>
      <div class="radio-group">
        {options.map(([option, name]) => (
          <label key={name}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {name}
          </label>
        ))}
      </div>
      {note && <small>{note}</small>}
    </fieldset>
  );
}

/** A drop-down list. If it is `required`, the first option is only a placeholder. */
export function Select<Value>(props: ChoiceProps<Value> & { required?: boolean }) {
  const { label, value, options, hideLabel, required, onChange } = props;
  const id = useId();
  const choose = (option?: Option<Value>) => option && onChange(option[0]);
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      <select
        id={id}
        required={required}
        onChange={(event) => choose(options[event.currentTarget.selectedIndex])}
      >
        {options.map(([option, name], index) => (
          <option
            key={index}
            value={required && index === 0 ? "" : name}
            selected={option === value}
          >
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, note, value, onChange }: Field<boolean> & { note?: string }) {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

interface SliderProps extends Field<number> {
  min: number;
  max: number;
  step?: number;
  unit?: string;
}

export function Slider({ label, unit = "", onChange, ...range }: SliderProps) {
  return (
    <label class="field slider">
      {label}
      <b aria-hidden="true">
        {range.value}
        {unit}
      </b>
      <input
        type="range"
        {...range}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface TextProps {
  label: string;
  name: string;
  autocomplete: string;
  defaultValue?: string;
  minLength?: number;
  maxLength?: number;
  /** The id of its form, if it stands outside that. */
  form?: string;
  onKeyDown?(event: KeyboardEvent): void;
}

export function TextField({ label, ...input }: TextProps) {
  return (
    <label class="field">
      {label}
      <input type="text" required autocapitalize="off" spellcheck={false} {...input} />
    </label>
  );
}

export function PasswordField({ label, ...input }: TextProps) {
  const id = useId();
  const [isShown, setIsShown] = useState(false);
  return (
    <div class="field password-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(isShown ? { type: "text" } : { type: "password" })}
        required
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        {...input}
      />
      <button type="button" aria-controls={id} onClick={() => setIsShown(!isShown)}>
        {isShown ? "Hide" : "Show"}
      </button>
    </div>
  );
}
