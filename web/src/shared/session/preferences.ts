import { computed, signal } from "@preact/signals";
import { api } from "@/shared/api/client";
import type { Preferences } from "@/shared/api/schema.generated";
import { notifyOnError } from "@/shared/ui/notify";
import { me } from "./session";

const UNTIL_LOADED: Preferences = {
  sound: false,
  animation: "normal",
  four_colour_deck: false,
  sort_order: "low_to_high",
  two_taps_to_play: false,
  card_back: "back_classic",
  felt: "felt_classic",
  appears_offline: false,
  speed: "normal",
  plays_forced_cards: false,
};

const unsaved = signal<Partial<Preferences>[]>([]);
let saving = Promise.resolve();

export const preferences = computed<Preferences>(() =>
  Object.assign({}, me.value?.preferences ?? UNTIL_LOADED, ...unsaved.value),
);

/** Takes effect at once, is saved in order, and is undone if the server refuses it. */
export function changePreferences(change: Partial<Preferences>) {
  unsaved.value = [...unsaved.value, change];
  saving = saving.then(async () => {
    await notifyOnError(async () => {
      me.value = await api.patch("/me/preferences", { body: change });
    });
    unsaved.value = unsaved.value.slice(1);
  });
}
