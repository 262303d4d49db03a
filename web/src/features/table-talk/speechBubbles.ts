import { signal } from "@preact/signals";
import type { Said, Saying } from "@/shared/api/schema.generated";
import { playSound } from "@/shared/device/sound";
import { announce } from "@/shared/live-game/soundsAndAnnouncements";
import { liveGame } from "@/shared/live-game/store";
import { me } from "@/shared/session/session";
import { SAYINGS } from "@/shared/text/sayings";

const SHOWN_FOR_MS = 3500;

/** By seat. */
export const speechBubbles = signal<Record<number, Saying | undefined>>({});
const timers = new Map<number, ReturnType<typeof setTimeout>>();

export function onSaid({ game, seat, say }: Said) {
  const speaker = liveGame.value?.id === game ? liveGame.value.seats[seat]?.player : undefined;
  if (!speaker || me.value?.muted.includes(speaker.id)) return;
  show(seat, say);
  playSound("talk");
  announce(`${speaker.name}: ${SAYINGS[say]}`);
  clearTimeout(timers.get(seat));
  timers.set(
    seat,
    setTimeout(() => show(seat, undefined), SHOWN_FOR_MS),
  );
}

function show(seat: number, saying: Saying | undefined) {
  speechBubbles.value = { ...speechBubbles.value, [seat]: saying };
}
