import { useEffect, useRef, useState } from "preact/hooks";
import type { Card } from "../api/generated";
import { sound } from "../device/sound";
import { Hand } from "../table/Hand";
import { whyNot } from "./advice";
import { comment } from "./announcing";
import { Bidding } from "./Bidding";
import { BlindQuestion } from "./BlindQuestion";
import { Draft } from "./Draft";
import { isOutOfTime } from "./following";
import { hintFor } from "./hints";
import { act, sceneOnScreen, TOO_LATE } from "./moves";
import { prompt } from "./narration";
import type { Scene } from "./scenes";
import { nameOf } from "./sides";
import { isAway, isMyTurn, latest, playback } from "./store";
import "./decisions.css";

const REFUSAL_SHOWN_MS = 2600;
const HURRY_AT_MS = 3000;
const DOUBLE_TAP_MS = 450;

/** The player's own cards, and whatever the moment asks of them. */
export function Decisions({ scene }: { scene: Scene }) {
  const { view, turn, clock, pause } = scene.game;
  const [refusal, setRefusal] = useState<{ text: string } | null>(null);
  const playedAt = useRef(Number.NEGATIVE_INFINITY);
  const mayAct = view.legal.length > 0 && !pause && !isAway.value;
  const hint = hintFor(scene.game);

  useEffect(() => setRefusal(null), [turn]);
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(null), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  useEffect(() => {
    if (!clock || !mayAct) return;
    const timer = setTimeout(() => sound("hurry"), clock.endsAt - performance.now() - HURRY_AT_MS);
    return () => clearTimeout(timer);
  }, [clock, mayAct]);

  function accepts(card: Card): boolean {
    // The touch that brings a player back is not a choice of card.
    if (isAway.value) return false;
    // A card that takes the trick wins the lead, which a double tap's second half would make.
    const isToFollow = mayAct && view.trick.length > 0;
    if (!isToFollow && performance.now() - playedAt.current < DOUBLE_TAP_MS) return false;
    // Whoever took the trick may lead before it is gathered.
    if (scene.moment && isMyTurn.value && scene.game.seq === latest.value?.seq) playback.catchUp();
    const game = sceneOnScreen.value?.game ?? scene.game;
    const text = pause
      ? "The game is paused."
      : isOutOfTime(game)
        ? TOO_LATE
        : whyNot(game.view, card);
    if (!text) return true;
    setRefusal({ text });
    comment(text);
    sound("refusal");
    return false;
  }

  function play(card: Card) {
    playedAt.current = performance.now();
    act(card);
  }

  const hasPanel = view.phase === "draft" || (mayAct && view.phase !== "play");
  const words = refusal?.text ?? (hasPanel || pause ? "" : caption(scene));
  return (
    <>
      {view.phase === "draft" && <Draft view={view} seats={scene.game.seats} hint={hint} />}
      {mayAct && view.phase === "blind" && <BlindQuestion view={view} hint={hint} />}
      {mayAct && view.phase === "bid" && <Bidding key={turn} view={view} hint={hint} />}
      {words && (
        <p class="prompt" data-tone={refusal ? "refusal" : mayAct ? "turn" : "plain"}>
          {words}
        </p>
      )}
      <Hand view={view} turn={turn} hint={hint} accepts={accepts} onPlay={play} />
    </>
  );
}

export function caption({ game, moment }: Scene): string {
  const { view, seats } = game;
  if (isAway.value && view.to_act === view.seat) return "Playing for you…";
  if (isOutOfTime(game)) return "Out of time. You play from the next turn.";
  const winner = view.tricks.at(-1)?.winner;
  if (moment !== "trick" || winner === undefined) return prompt(view, seats);
  return `${nameOf(view, seats, winner)} took the trick`;
}
