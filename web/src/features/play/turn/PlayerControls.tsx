import { useEffect, useState } from "preact/hooks";
import type { Card } from "@/shared/api/schema.generated";
import { playSound } from "@/shared/device/sound";
import { turnPrompt } from "@/shared/game/narration";
import { isOutOfTime, isWaitingForHand } from "@/shared/game/reducer";
import { nameOf } from "@/shared/game/sides";
import type { AnimationStep } from "@/shared/live-game/animationSteps";
import { announce } from "@/shared/live-game/soundsAndAnnouncements";
import { animations, isAway, isMyTurn, liveGame } from "@/shared/live-game/store";
import { sendOrWarn } from "@/shared/socket/socket";
import { DecisionPanel } from "./DecisionPanel";
import { Hand } from "./Hand";
import { hintFor, hintText } from "./hints";
import { isMoveDelayed, sendMove, stepOnScreen, TOO_LATE } from "./pendingMove";
import { useAutomaticCard } from "./useAutomaticCard";
import { mayChooseAhead, whyUnplayable } from "./whyUnplayable";
import "./player-controls.css";

const REJECTION_SHOWN_MS = 2600;
const HURRY_AT_MS = 3000;
const WAITING_FOR_HAND = "The bot finishes this hand. You play from the next.";

/** The player's hand, with the panel or prompt for the current phase. */
export function PlayerControls({ step }: { step: AnimationStep }) {
  const { view, turn, clock, pause } = step.game;
  const [rejection, setRejection] = useState<{ text: string } | null>(null);
  const mayAct = view.legal.length > 0 && !pause && !isAway.value;
  const hint = mayAct ? hintFor(step.game) : undefined;
  const { chosen, choose } = useAutomaticCard(step.game, mayAct);

  useEffect(() => setRejection(null), [turn]);
  useEffect(() => {
    const timer = setTimeout(() => setRejection(null), REJECTION_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [rejection]);
  useEffect(() => {
    if (!clock || !mayAct) return;
    const timer = setTimeout(
      () => playSound("hurry"),
      clock.endsAt - performance.now() - HURRY_AT_MS,
    );
    return () => clearTimeout(timer);
  }, [clock, mayAct]);

  function accepts(card: Card): boolean {
    // The tap that brings a player back from being away must not play a card.
    if (isAway.value) return false;
    // Whoever took the trick may lead before it is gathered.
    if (step.moment && isMyTurn.value && step.game.seq === liveGame.value?.seq)
      animations.catchUp();
    const game = stepOnScreen.value?.game ?? step.game;
    if (
      !pause &&
      view.to_act !== view.seat &&
      !isWaitingForHand(game) &&
      mayChooseAhead(game.view, card)
    ) {
      choose(card);
      return false;
    }
    const text = pause
      ? "The game is paused."
      : isWaitingForHand(game)
        ? WAITING_FOR_HAND
        : isOutOfTime(game)
          ? TOO_LATE
          : whyUnplayable(game.view, card);
    if (!text) return true;
    setRejection({ text });
    announce(text);
    playSound("rejected");
    return false;
  }

  const hasPanel =
    view.phase === "draft" || (mayAct && (view.phase === "blind" || view.phase === "bid"));
  const problem = isMoveDelayed.value ? "Your move hasn't arrived yet…" : rejection?.text;
  const offersTheRest = mayAct && step.game.mayPlayOut && !problem;
  const waiting = chosen ? "Chosen. Tap it again to change your mind." : statusText(step);
  const promptText = problem ?? (hasPanel || pause || offersTheRest || hint ? "" : waiting);
  const hintNote = hint && <p class="hint-text">{hintText(step.game, hint)}</p>;
  return (
    <>
      <DecisionPanel
        key={view.phase === "bid" && turn}
        {...{ view, mayAct }}
        seats={step.game.seats}
        hint={hint?.action}
        warns
        onAct={sendMove}
      >
        {hintNote}
      </DecisionPanel>
      {view.phase !== "bid" && !problem && hintNote}
      {offersTheRest && (
        <button
          type="button"
          class="button gold small play-out"
          onClick={() =>
            sendOrWarn({ type: "play_out", game: step.game.id, turn }, "nothing was played")
          }
        >
          Take the last {view.hand.length} tricks
        </button>
      )}
      {promptText && (
        <p
          class="prompt"
          data-tone={
            problem ? "rejected" : !mayAct ? "plain" : view.phase === "pass" ? "pass" : "turn"
          }
        >
          {promptText}
        </p>
      )}
      <Hand
        view={view}
        turn={turn}
        hint={hint?.action}
        chosen={chosen}
        accepts={accepts}
        onPlay={sendMove}
      />
    </>
  );
}

export function statusText({ game, moment }: AnimationStep): string {
  const { view, seats } = game;
  if (isAway.value && view.to_act === view.seat) return "Playing for you…";
  if (isWaitingForHand(game)) return WAITING_FOR_HAND;
  if (isOutOfTime(game)) return "Out of time. You play from the next turn.";
  const winner = view.tricks.at(-1)?.winner;
  if (moment !== "trick" || winner === undefined) return turnPrompt(view, seats);
  return `${nameOf(view, seats, winner)} took the trick`;
}
