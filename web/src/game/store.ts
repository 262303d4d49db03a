import { batch, computed, signal } from "@preact/signals";
import type { GameView, Over, Update } from "../api/generated";
import { pageIsVisible } from "../device/visibility";
import { preferences } from "../player/preferences";
import { announce } from "./announcing";
import { follow, type Game, gameFrom, withNobodyToAct } from "./following";
import { Playback } from "./playback";
import { scenesOf, showBy, still } from "./scenes";

/** The game as the server last told it. What is on screen, `playback.scene`, may trail it. */
export const latest = signal<Game | null>(null);
export const outcome = signal<Over | null>(null);
export const playback = new Playback(announce);

export const isPlaying = computed(
  () => !!latest.value && !latest.value.view.winners && !outcome.value,
);

export const isAway = computed(() => {
  const game = latest.value;
  return isPlaying.value && game?.view.seat != null && !!game.seats[game.view.seat]?.away;
});

export const isMyTurn = computed(
  () =>
    isPlaying.value && !isAway.value && !latest.value?.pause && !!latest.value?.view.legal.length,
);

export function replaceGame(frame: GameView) {
  const game = gameFrom(frame, performance.now());
  const before = latest.value;
  const scene = still(game);
  batch(() => {
    if (game.id !== before?.id) outcome.value = null;
    latest.value = game;
    playback.cutTo(scene);
  });
  if (game.id !== before?.id || game.turn !== before.turn) announce(scene);
}

export function updateGame(update: Update) {
  const before = latest.value;
  if (before?.id !== update.game || update.seq <= before.seq) return;
  const now = performance.now();
  const { animation } = preferences.value;
  const game = follow(before, update, now);
  batch(() => {
    latest.value = game;
    // A hidden page's timers are throttled, and nobody is watching.
    const deadline = pageIsVisible.value ? showBy(game, now, animation) : now;
    playback.add(scenesOf(before, update, now, animation), deadline);
  });
}

export function endGame(over: Over) {
  const game = latest.value;
  batch(() => {
    outcome.value = over;
    // A voided game stops in mid-turn, and no update comes to stop its clock.
    if (game && over.void) playback.cutTo(still(withNobodyToAct(game)));
  });
}

export function forgetGame() {
  batch(() => {
    latest.value = null;
    outcome.value = null;
    playback.cutTo(null);
  });
}
