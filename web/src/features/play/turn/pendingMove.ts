import { computed, signal } from "@preact/signals";
import type { Bid, Card } from "@/shared/api/schema.generated";
import { type Game, viewAfter, withNobodyToAct } from "@/shared/game/reducer";
import { animations, isAway, isPlaying, liveGame } from "@/shared/live-game/store";
import { socket } from "@/shared/socket/socket";

const RESEND_AFTER_MS = 2000;

export const TOO_LATE = "Too late for this turn. The next is yours.";

interface Move {
  game: string;
  turn: number;
  action: string;
}

const lastMove = signal<Move | null>(null);
let resendTimer: ReturnType<typeof setTimeout>;

const isAwaiting = (game: Game | null, move: Move) =>
  game?.id === move.game && game.turn === move.turn;

/** The current step, with the player's pending move applied before the server confirms it. */
export const stepOnScreen = computed(() => {
  const [step, move] = [animations.current.value, lastMove.value];
  if (!step || !move || !isAwaiting(step.game, move)) return step;
  return { ...step, game: withMove(step.game, move.action) };
});

export function sendMove(action: string) {
  const game = stepOnScreen.value?.game;
  if (!game?.view.legal.includes(action)) return;
  lastMove.value = { game: game.id, turn: game.turn, action };
  resendMove();
}

/** Safe to repeat, since the server acts once on each numbered turn. */
export function resendMove() {
  clearTimeout(resendTimer);
  const move = lastMove.value;
  if (!move || !isPlaying.value || !isAwaiting(liveGame.value, move)) return;
  socket.send({ type: "act", ...move });
  resendTimer = setTimeout(resendMove, RESEND_AFTER_MS);
}

export function undoPendingMove() {
  if (lastMove.value && isAwaiting(liveGame.value, lastMove.value)) lastMove.value = null;
}

export function returnFromAway() {
  const game = liveGame.peek();
  if (game && isAway.peek()) socket.send({ type: "back", game: game.id });
}

function withMove(game: Game, action: string): Game {
  const { seat, phase } = game.view;
  if (seat === null) return game;
  let view = game.view;
  if (phase === "play") view = viewAfter(view, { type: "card_played", seat, card: action as Card });
  if (phase === "bid") view = viewAfter(view, { type: "bid_placed", seat, bid: action as Bid });
  return withNobodyToAct({ ...game, view });
}
