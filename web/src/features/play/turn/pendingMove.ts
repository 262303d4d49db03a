import { computed, signal } from "@preact/signals";
import type { Bid, Card } from "@/shared/api/schema.generated";
import { passedBy } from "@/shared/game/passing";
import { type Game, viewAfter, withNobodyToAct } from "@/shared/game/reducer";
import { animations, isPlaying, liveGame } from "@/shared/live-game/store";
import { socket } from "@/shared/socket/socket";
import { notify } from "@/shared/ui/notify";

const RESEND_AFTER_MS = 2000;

export const TOO_LATE = "Too late for this turn. The next is yours.";
const NEVER_ARRIVED = "Your move didn't get through in time, so a bot made one for you.";

interface Move {
  game: string;
  turn: number;
  action: string;
  /** A turn's number comes again after a move is taken back. */
  takenBack: number | null;
}

const lastMove = signal<Move | null>(null);
const wasResent = signal(false);
let resendTimer: ReturnType<typeof setTimeout>;

const isAwaiting = (game: Game | null, move: Move) =>
  game?.id === move.game && game.turn === move.turn && game.takenBack === move.takenBack;

/** The current step, with the player's pending move applied before the server confirms it. */
export const stepOnScreen = computed(() => {
  const [step, move] = [animations.current.value, lastMove.value];
  if (!step || !move || !isAwaiting(step.game, move)) return step;
  return { ...step, game: withMove(step.game, move.action) };
});

/** Whether a move is on the screen that the server should have confirmed by now, and has not. */
export const isMoveDelayed = computed(() => {
  const move = lastMove.value;
  if (!move || !isPlaying.value || !isAwaiting(liveGame.value, move)) return false;
  return wasResent.value || socket.state.value !== "up";
});

export function sendMove(action: string) {
  const game = stepOnScreen.value?.game;
  if (!game?.view.legal.includes(action)) return;
  lastMove.value = { game: game.id, turn: game.turn, action, takenBack: game.takenBack };
  wasResent.value = false;
  sendUntilConfirmed();
}

/** After a fresh view: sends the pending move again, or says that its turn has passed without it. */
export function followUpMove(before: Game | null) {
  const [move, game] = [lastMove.value, liveGame.value];
  if (!move || !game || isAwaiting(game, move)) return sendUntilConfirmed();
  const wasPending = before?.id === game.id && game.turn > move.turn && isAwaiting(before, move);
  if (wasPending && wasMissed(move, before, game)) notify(NEVER_ARRIVED);
}

export function undoPendingMove(turn: number) {
  const move = lastMove.value;
  if (move?.turn === turn && isAwaiting(liveGame.value, move)) lastMove.value = null;
}

/** Safe to repeat, since the server acts once on each numbered turn. */
function sendUntilConfirmed() {
  clearTimeout(resendTimer);
  const move = lastMove.value;
  if (!move || !isPlaying.value || !isAwaiting(liveGame.value, move)) return;
  socket.send({ type: "act", game: move.game, turn: move.turn, action: move.action });
  resendTimer = setTimeout(() => {
    wasResent.value = true;
    sendUntilConfirmed();
  }, RESEND_AFTER_MS);
}

function wasMissed({ action }: Move, { view: then }: Game, { view, seats }: Game): boolean {
  const seat = view.seat ?? 0;
  if (view.hand_number === then.hand_number) {
    if (then.phase === "bid") return view.bids[seat] !== action;
    if (then.phase === "pass") return !passedBy(view, seat).includes(action as Card);
    const plays = view.tricks[then.tricks.length]?.plays ?? view.trick;
    if (then.phase === "play") return !plays.some(({ card }) => card === action);
  }
  return seats[seat]?.away ?? false;
}

function withMove(game: Game, action: string): Game {
  const { seat, phase } = game.view;
  if (seat === null) return game;
  let view = game.view;
  if (phase === "play") view = viewAfter(view, { type: "card_played", seat, card: action as Card });
  if (phase === "pass") view = viewAfter(view, { type: "card_passed", seat, card: action as Card });
  if (phase === "bid") view = viewAfter(view, { type: "bid_placed", seat, bid: action as Bid });
  return withNobodyToAct({ ...game, view });
}
