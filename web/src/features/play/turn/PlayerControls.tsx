import { useEffect, useState } from "preact/hooks";
import type { Card } from "@/shared/api/schema.generated";
import { playSound } from "@/shared/device/sound";
import { turnPrompt } from "@/shared/game/narration";
import { isOutOfTime } from "@/shared/game/reducer";
import { nameOf } from "@/shared/game/sides";
import type { AnimationStep } from "@/shared/live-game/animationSteps";
import { announce } from "@/shared/live-game/soundsAndAnnouncements";
import { animations, isAway, isMyTurn, liveGame } from "@/shared/live-game/store";
import { BidPanel } from "./BidPanel";
import { BlindNilPanel } from "./BlindNilPanel";
import { DraftPanel } from "./DraftPanel";
import { Hand } from "./Hand";
import { hintFor } from "./hints";
import { isMoveDelayed, sendMove, stepOnScreen, TOO_LATE } from "./pendingMove";
import { whyUnplayable } from "./whyUnplayable";
import "./player-controls.css";

const REJECTION_SHOWN_MS = 2600;
const HURRY_AT_MS = 3000;

/** The player's hand, with the panel or prompt for the current phase. */
export function PlayerControls({ step }: { step: AnimationStep }) {
  const { view, turn, clock, pause } = step.game;
  const [rejection, setRejection] = useState<{ text: string } | null>(null);
  const mayAct = view.legal.length > 0 && !pause && !isAway.value;
  const hint = hintFor(step.game);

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
    const text = pause
      ? "The game is paused."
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
  const promptText = problem ?? (hasPanel || pause ? "" : statusText(step));
  return (
    <>
      {view.phase === "draft" && <DraftPanel view={view} seats={step.game.seats} hint={hint} />}
      {mayAct && view.phase === "blind" && <BlindNilPanel view={view} hint={hint} />}
      {mayAct && view.phase === "bid" && <BidPanel key={turn} view={view} hint={hint} />}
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
      <Hand view={view} turn={turn} hint={hint} accepts={accepts} onPlay={sendMove} />
    </>
  );
}

export function statusText({ game, moment }: AnimationStep): string {
  const { view, seats } = game;
  if (isAway.value && view.to_act === view.seat) return "Playing for you…";
  if (isOutOfTime(game)) return "Out of time. You play from the next turn.";
  const winner = view.tricks.at(-1)?.winner;
  if (moment !== "trick" || winner === undefined) return turnPrompt(view, seats);
  return `${nameOf(view, seats, winner)} took the trick`;
}
