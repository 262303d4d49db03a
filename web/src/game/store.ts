import { batch, computed, signal } from "@preact/signals";
import type { GameView, Opening, Over, Update } from "../api/generated";
import { pageIsVisible } from "../device/visibility";
import { inGameView, inOpening, inUpdate } from "../fairness/sightings";
import { witness } from "../fairness/witness";
import { preferences } from "../player/preferences";
import { me } from "../player/session";
import { announce } from "./announcing";
import { follow, type Game, gameFrom, withNobodyToAct } from "./following";
import { isDecided } from "./forfeits";
import { Playback } from "./playback";
import { scenesOf, showBy, still } from "./scenes";
import { seatAmong } from "./sides";

/** The game as the server last told it. What is on screen, `playback.scene`, may trail it. */
export const latest = signal<Game | null>(null);
/** The countdown that comes before a game's first view. There is no `latest` meanwhile. */
export const opening = signal<Opening | null>(null);
export const outcome = signal<Over | null>(null);
export const playback = new Playback(announce);

export const isRunning = computed(
  () => !!latest.value && !latest.value.view.winners && !outcome.value,
);

/** The id of the unfinished game in which the player has a seat. A watched game is not it. */
export const myGame = computed(() => {
  const [countdown, game] = [opening.value, latest.value];
  if (countdown && seatAmong(countdown.players, me.value?.player.id) !== null)
    return countdown.game;
  return isRunning.value && game?.view.seat != null ? game.id : null;
});

export const isPlaying = computed(() => myGame.value !== null);

/** Everyone else has forfeited, and the player may end their game or play on. */
export const hasWon = computed(() => isPlaying.value && !!latest.value && isDecided(latest.value));

export const isAway = computed(() => {
  const game = latest.value;
  return isPlaying.value && game?.view.seat != null && !!game.seats[game.view.seat]?.away;
});

export const isMyTurn = computed(
  () =>
    isPlaying.value && !isAway.value && !latest.value?.pause && !!latest.value?.view.legal.length,
);

export function openGame(frame: Opening) {
  witness.note(frame.game, inOpening(frame));
  batch(() => {
    forgetGame();
    opening.value = frame;
  });
}

export function replaceGame(frame: GameView) {
  witness.note(frame.game, inGameView(frame));
  const game = gameFrom(frame, performance.now());
  const before = latest.value;
  const scene = still(outcome.value?.game === game.id ? stopped(game) : game);
  batch(() => {
    if (game.id !== before?.id) outcome.value = null;
    opening.value = null;
    latest.value = game;
    playback.cutTo(scene);
  });
  if (game.id !== before?.id || game.turn !== before.turn) announce(scene);
}

export function updateGame(update: Update) {
  const before = latest.value;
  if (before?.id !== update.game || update.seq <= before.seq) return;
  witness.note(update.game, inUpdate(before.view, update));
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
    if (game && (over.void || !game.view.winners)) playback.cutTo(still(stopped(game)));
  });
}

/** For a game that ended before this page was loaded. */
export function showEnding(game: Game, over: Over) {
  batch(() => {
    opening.value = null;
    latest.value = game;
    outcome.value = over;
    playback.cutTo(still(stopped(game)));
  });
}

export function forgetGame() {
  batch(() => {
    opening.value = null;
    latest.value = null;
    outcome.value = null;
    playback.cutTo(null);
  });
}

/** A game that is voided or ended early stops in mid-turn, which its view does not show. */
function stopped(game: Game): Game {
  return { ...withNobodyToAct(game), pause: null };
}
