import { signal } from "@preact/signals";
import type { Said, Saying } from "../api/generated";
import { sound } from "../device/sound";
import { comment } from "../game/announcing";
import { latest } from "../game/store";
import { me } from "../player/session";
import { SAYINGS } from "./sayings";

const SHOWN_FOR_MS = 3500;

/** By seat. */
export const bubbles = signal<Record<number, Saying | undefined>>({});
const timers = new Map<number, ReturnType<typeof setTimeout>>();

export function hear({ game, seat, say }: Said) {
  const speaker = latest.value?.id === game ? latest.value.seats[seat]?.player : undefined;
  if (!speaker || me.value?.muted.includes(speaker.id)) return;
  show(seat, say);
  sound("talk");
  comment(`${speaker.name}: ${SAYINGS[say]}`);
  clearTimeout(timers.get(seat));
  timers.set(
    seat,
    setTimeout(() => show(seat, undefined), SHOWN_FOR_MS),
  );
}

function show(seat: number, saying: Saying | undefined) {
  bubbles.value = { ...bubbles.value, [seat]: saying };
}
