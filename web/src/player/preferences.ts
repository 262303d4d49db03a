import { computed, signal } from "@preact/signals";
import { api } from "../api/api";
import type { Preferences } from "../api/generated";
import { orNotify } from "../ui/notices";
import { me } from "./session";

const BEFORE_ARRIVAL: Preferences = {
  sound: false,
  animation: "normal",
  four_colour_deck: false,
  sort_order: "low_to_high",
  two_taps_to_play: false,
  card_back: "back_classic",
  felt: "felt_classic",
};

const unsaved = signal<Partial<Preferences>[]>([]);
let saving = Promise.resolve();

export const preferences = computed<Preferences>(() =>
  Object.assign({}, me.value?.preferences ?? BEFORE_ARRIVAL, ...unsaved.value),
);

/** Takes effect at once, is saved in order, and is undone if the server refuses it. */
export function prefer(change: Partial<Preferences>) {
  unsaved.value = [...unsaved.value, change];
  saving = saving.then(async () => {
    await orNotify(async () => {
      me.value = await api.changePreferences(change);
    });
    unsaved.value = unsaved.value.slice(1);
  });
}
