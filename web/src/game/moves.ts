import { computed, signal } from "@preact/signals";
import type { Bid, Card } from "../api/generated";
import { link } from "../link/connection";
import { type Game, viewAfter, withNobodyToAct } from "./following";
import { isAway, isPlaying, latest, playback } from "./store";

const RESEND_AFTER_MS = 2000;

export const TOO_LATE = "Too late for this turn. The next is yours.";

interface Move {
  game: string;
  turn: number;
  action: string;
}

const lastMove = signal<Move | null>(null);
let resending: ReturnType<typeof setTimeout>;

const awaits = (game: Game | null, move: Move) => game?.id === move.game && game.turn === move.turn;

/** The scene with the player's own move already in it, however long the server takes to agree. */
export const sceneOnScreen = computed(() => {
  const [scene, move] = [playback.scene.value, lastMove.value];
  if (!scene || !move || !awaits(scene.game, move)) return scene;
  return { ...scene, game: withMove(scene.game, move.action) };
});

export function act(action: string) {
  const game = sceneOnScreen.value?.game;
  if (!game?.view.legal.includes(action)) return;
  lastMove.value = { game: game.id, turn: game.turn, action };
  resendMove();
}

/** Safe to repeat, since the server acts once on each numbered turn. */
export function resendMove() {
  clearTimeout(resending);
  const move = lastMove.value;
  if (!move || !isPlaying.value || !awaits(latest.value, move)) return;
  link.send({ type: "act", ...move });
  resending = setTimeout(resendMove, RESEND_AFTER_MS);
}

export function takeBackMove() {
  if (lastMove.value && awaits(latest.value, lastMove.value)) lastMove.value = null;
}

export function comeBack() {
  const game = latest.peek();
  if (game && isAway.peek()) link.send({ type: "back", game: game.id });
}

function withMove(game: Game, action: string): Game {
  const { seat, phase } = game.view;
  if (seat === null) return game;
  let view = game.view;
  if (phase === "play") view = viewAfter(view, { type: "card_played", seat, card: action as Card });
  if (phase === "bid") view = viewAfter(view, { type: "bid_placed", seat, bid: action as Bid });
  return withNobodyToAct({ ...game, view });
}
