import { signal } from "@preact/signals";
import { type Sound, sound } from "../device/sound";
import { pageIsVisible } from "../device/visibility";
import type { GameEvent } from "./following";
import { narrate, prompt } from "./narration";
import type { Scene } from "./scenes";

const LINES_KEPT = 20;

const SOUNDS: Partial<Record<GameEvent["type"], Sound>> = {
  cards_dealt: "deal",
  card_played: "card",
  card_picked: "card",
  bid_placed: "bid",
  blind_answered: "bid",
  spades_broken: "broken",
};

/** The latest lines for a screen reader. */
export const commentary = signal<{ number: number; text: string }[]>([]);

export function comment(text: string) {
  const lines = commentary.peek();
  commentary.value = [
    ...lines.slice(-LINES_KEPT),
    { number: (lines.at(-1)?.number ?? 0) + 1, text },
  ];
}

/** Tells the ears what a scene shows the eyes. A hidden page sounds only for the player's turn. */
export function announce({ game: { view, seats, pause }, events, moment }: Scene) {
  for (const event of events) {
    const text = narrate(event, view, seats);
    if (text) comment(text);
    const noise = SOUNDS[event.type];
    if (noise && pageIsVisible.peek()) sound(noise);
  }
  if (moment === "gather" && pageIsVisible.peek()) sound("gather");
  if (view.legal.length > 0 && !pause && !seats[view.seat ?? 0]?.away) {
    comment(prompt(view, seats));
    sound("turn");
  }
}
