import { signal } from "@preact/signals";
import { pageIsVisible } from "@/shared/device/pageVisibility";
import { playSound, type Sound } from "@/shared/device/sound";
import { narrate, turnPrompt } from "@/shared/game/narration";
import type { GameEvent } from "@/shared/game/reducer";
import type { AnimationStep } from "./animationSteps";

const LINES_KEPT = 20;

const SOUNDS: Partial<Record<GameEvent["type"], Sound>> = {
  cards_dealt: "deal",
  card_played: "card",
  card_picked: "card",
  card_passed: "card",
  bid_placed: "bid",
  blind_answered: "bid",
  spades_broken: "broken",
};

/** The latest lines for a screen reader. */
export const screenReaderLog = signal<{ number: number; text: string }[]>([]);

export function announce(text: string) {
  const lines = screenReaderLog.peek();
  screenReaderLog.value = [
    ...lines.slice(-LINES_KEPT),
    { number: (lines.at(-1)?.number ?? 0) + 1, text },
  ];
}

/** Plays a step's sounds and screen-reader lines. A hidden page sounds only the player's turn. */
export function announceStep({ game: { view, seats, pause }, events, moment }: AnimationStep) {
  for (const event of events) {
    const text = narrate(event, view, seats);
    if (text) announce(text);
    const sound = SOUNDS[event.type];
    if (sound && pageIsVisible.peek()) playSound(sound);
  }
  if (moment === "gather" && pageIsVisible.peek()) playSound("gather");
  if (view.legal.length > 0 && !pause && !seats[view.seat ?? 0]?.away) {
    announce(turnPrompt(view, seats));
    playSound("turn");
  }
}
