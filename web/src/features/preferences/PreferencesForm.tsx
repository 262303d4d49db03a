import { useId } from "preact/hooks";
import { type Design, ITEMS, ItemPreview, isItem, owns } from "@/features/wallet";
import type { Preferences } from "@/shared/api/schema.generated";
import { RadioGroup, Switch } from "@/shared/forms/fields";
import { Icon } from "@/shared/graphics/Icon";
import { changePreferences, preferences } from "@/shared/session/preferences";
import { NotificationsSwitch } from "./NotificationsSwitch";
import "./preferences-form.css";

const BACKS = ["back_classic", "back_aurora", "back_ember", "back_royal"] as const;
const FELTS = ["felt_classic", "felt_ocean", "felt_wine", "felt_slate"] as const;

function bound<Name extends keyof Preferences>(name: Name) {
  return {
    value: preferences.value[name] as Required<Preferences>[Name],
    onChange: (value: Preferences[Name]) => changePreferences({ [name]: value }),
  };
}

export function PreferencesForm() {
  return (
    <>
      <RadioGroup
        label="Speed when alone with bots"
        options={[
          ["slow", "Slow"],
          ["normal", "Normal"],
          ["fast", "Fast"],
        ]}
        {...bound("speed")}
      />
      <Switch
        label="Play a forced card for me"
        note="When only one card may be played"
        {...bound("plays_forced_cards")}
      />
      <Switch label="Sound" {...bound("sound")} />
      <NotificationsSwitch />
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
      <RadioGroup
        label="Animation"
        options={[
          ["slow", "Slow"],
          ["normal", "Normal"],
          ["fast", "Fast"],
          ["off", "Off"],
        ]}
        {...bound("animation")}
      />
      <RadioGroup
        label="Sort order"
        options={[
          ["low_to_high", "Low to high"],
          ["high_to_low", "High to low"],
        ]}
        {...bound("sort_order")}
      />
      <DesignPicker label="Card back" designs={BACKS} {...bound("card_back")} />
      <DesignPicker label="Felt" designs={FELTS} {...bound("felt")} />
      <small>Gems unlock more backs and felts, in your wallet.</small>
    </>
  );
}

interface DesignPickerProps<Value> {
  label: string;
  designs: readonly Value[];
  value: Value;
  onChange(value: Value): void;
}

function DesignPicker<Value extends Design>({
  label,
  designs,
  value,
  onChange,
}: DesignPickerProps<Value>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="design-picker">
        {designs.map((design: Value) => {
          const isLocked = isItem(design) && !owns(design);
          return (
            <label key={design}>
              <input
                type="radio"
                name={group}
                checked={design === value}
                disabled={isLocked}
                onChange={() => onChange(design)}
              />
              <ItemPreview of={design} />
              <span>
                {isLocked && <Icon name="lock" />}
                {isItem(design) ? ITEMS[design] : "Classic"}
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
