import { batch, computed, signal } from "@preact/signals";
import type { GameView, Opening, Over, Update } from "@/shared/api/schema.generated";
import { pageIsVisible } from "@/shared/device/pageVisibility";
import { isDecided } from "@/shared/game/forfeits";
import {
  applyUpdate,
  type Game,
  gameFromFrame,
  isAloneWithBots,
  withNobodyToAct,
} from "@/shared/game/reducer";
import { seatAmong } from "@/shared/game/sides";
import { preferences } from "@/shared/session/preferences";
import { me } from "@/shared/session/session";
import { sendOrWarn } from "@/shared/socket/socket";
import { AnimationQueue } from "./animationQueue";
import { animationStepsOf, catchUpDeadline, staticStep } from "./animationSteps";
import { announceStep } from "./soundsAndAnnouncements";

/** The latest state from the server. What is on screen, `animations.current`, may trail it. */
export const liveGame = signal<Game | null>(null);
/** The countdown before a game's first view. `liveGame` is null meanwhile. */
export const opening = signal<Opening | null>(null);
export const outcome = signal<Over | null>(null);
export const animations = new AnimationQueue(announceStep);

export const isRunning = computed(
  () => !!liveGame.value && !liveGame.value.view.winners && !outcome.value,
);

/** The id of the unfinished game in which the player has a seat. A watched game is not it. */
export const myGameId = computed(() => {
  const [countdown, game] = [opening.value, liveGame.value];
  if (countdown && seatAmong(countdown.players, me.value?.player.id) !== null)
    return countdown.game;
  return isRunning.value && game?.view.seat != null ? game.id : null;
});

export const isPlaying = computed(() => myGameId.value !== null);

/** Everyone else has forfeited, and the player may end their game or play on. */
export const hasWonByForfeit = computed(
  () => isPlaying.value && !!liveGame.value && isDecided(liveGame.value),
);

export const isAway = computed(() => {
  const game = liveGame.value;
  return isPlaying.value && game?.view.seat != null && !!game.seats[game.view.seat]?.away;
});

export const isMyTurn = computed(
  () =>
    isPlaying.value &&
    !isAway.value &&
    !liveGame.value?.pause &&
    !!liveGame.value?.view.legal.length,
);

/** The chosen speed, which holds only for a player who is alone with bots. */
export const speed = computed(
  () => (liveGame.value && isAloneWithBots(liveGame.value) && preferences.value.speed) || "normal",
);

export function returnFromAway() {
  const game = liveGame.peek();
  if (game && isAway.peek()) sendOrWarn({ type: "back", game: game.id }, "you are still away");
}

export function openGame(frame: Opening) {
  batch(() => {
    clearGame();
    opening.value = frame;
  });
}

export function replaceGame(frame: GameView) {
  const game = gameFromFrame(frame, performance.now());
  const before = liveGame.value;
  const step = staticStep(outcome.value?.game === game.id ? stopped(game) : game);
  batch(() => {
    if (game.id !== before?.id) outcome.value = null;
    opening.value = null;
    liveGame.value = game;
    animations.jumpTo(step);
  });
  if (game.id !== before?.id || game.turn !== before.turn) announceStep(step);
}

export function updateGame(before: Game, update: Update) {
  const now = performance.now();
  const { animation } = preferences.value;
  const game = applyUpdate(before, update, now);
  batch(() => {
    liveGame.value = game;
    // A hidden page's timers are throttled, and nobody is watching.
    const deadline = pageIsVisible.value ? catchUpDeadline(game, now, animation) : now;
    animations.add(animationStepsOf(before, update, now, animation, speed.value), deadline);
    if (!pageIsVisible.value && animations.current.peek()?.waits) animations.catchUp();
  });
}

export function endGame(over: Over) {
  const game = liveGame.value;
  batch(() => {
    outcome.value = over;
    if (game && (over.void || !game.view.winners)) animations.jumpTo(staticStep(stopped(game)));
  });
}

/** For a game that ended before this page was loaded. */
export function showEnding(game: Game, over: Over) {
  batch(() => {
    opening.value = null;
    liveGame.value = game;
    outcome.value = over;
    animations.jumpTo(staticStep(stopped(game)));
  });
}

export function clearGame() {
  batch(() => {
    opening.value = null;
    liveGame.value = null;
    outcome.value = null;
    animations.jumpTo(null);
  });
}

/** A game that is voided or ended early stops in mid-turn, which its view does not show. */
function stopped(game: Game): Game {
  return { ...withNobodyToAct(game), pause: null };
}
