import { useId } from "preact/hooks";
import type { Preferences } from "../api/generated";
import { Icon } from "../art/Icon";
import { prefer, preferences } from "../player/preferences";
import { Choice, Switch } from "../ui/fields";
import { ITEMS, isItem } from "../wallet/items";
import { type Look, Sample } from "../wallet/Sample";
import { owns } from "../wallet/wallet";
import "./gear.css";

const BACKS = ["back_classic", "back_aurora", "back_ember", "back_royal"] as const;
const FELTS = ["felt_classic", "felt_ocean", "felt_wine", "felt_slate"] as const;

function bound<Name extends keyof Preferences>(name: Name) {
  return {
    value: preferences.value[name],
    onChange: (value: Preferences[Name]) => prefer({ [name]: value }),
  };
}

export function PreferencesForm() {
  return (
    <>
      <Switch label="Sound" {...bound("sound")} />
      <Switch
        label="Four-colour deck"
        note="Blue diamonds and green clubs"
        {...bound("four_colour_deck")}
      />
      <Switch
        label="Two taps to play a card"
        note="The first tap only raises it"
        {...bound("two_taps_to_play")}
      />
      <Choice
        label="Animation"
        options={[
          ["slow", "Slow"],
          ["normal", "Normal"],
          ["fast", "Fast"],
          ["off", "Off"],
        ]}
        {...bound("animation")}
      />
      <Choice
        label="Sort order"
        options={[
          ["low_to_high", "Low to high"],
          ["high_to_low", "High to low"],
        ]}
        {...bound("sort_order")}
      />
      <Looks label="Card back" looks={BACKS} {...bound("card_back")} />
      <Looks label="Felt" looks={FELTS} {...bound("felt")} />
      <small>Gems unlock more backs and felts, in your wallet.</small>
    </>
  );
}

interface LooksProps<Value> {
  label: string;
  looks: readonly Value[];
  value: Value;
  onChange(value: Value): void;
}

function Looks<Value extends Look>({ label, looks, value, onChange }: LooksProps<Value>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="looks">
        {looks.map((look: Value) => {
          const isLocked = isItem(look) && !owns(look);
          return (
            <label key={look}>
              <input
                type="radio"
                name={group}
                checked={look === value}
                disabled={isLocked}
                onChange={() => onChange(look)}
              />
              <Sample of={look} />
              <span>
                {isLocked && <Icon name="lock" />}
                {isItem(look) ? ITEMS[look] : "Classic"}
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
