import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Card } from "@/shared/api/schema.generated";
import { type Game, isAloneWithBots } from "@/shared/game/reducer";
import { preferences } from "@/shared/session/preferences";
import { sendMove } from "./pendingMove";

const ALONE_MS = 350;
const [SHORTEST_MS, LONGEST_MS] = [600, 1800];

/**
 * Plays a card that was chosen ahead, a forced card if the player wants that, and the last card.
 *
 * Among people, a forced card and a chosen one wait alike and as long as a person might, so that the
 * pace doesn't say which it was. Everyone knows that the last card is forced.
 */
export function useAutomaticCard(game: Game, mayAct: boolean) {
  const { view, turn } = game;
  const trick = `${view.hand_number} ${view.tricks.length} ${game.takenBack}`;
  const [choice, setChoice] = useState<{ card: Card; trick: string } | null>(null);
  const chosen = choice?.trick === trick ? choice.card : null;
  const isToPlay = mayAct && view.phase === "play";
  const isForced = preferences.value.plays_forced_cards && view.legal.length === 1;
  const card = isToPlay && (isForced ? view.legal[0] : view.legal.find((it) => it === chosen));

  useLayoutEffect(() => {
    if (isToPlay && view.hand.length === 1) sendMove(view.legal[0] ?? "");
  }, [isToPlay, turn]);
  useEffect(() => {
    if (!card) return;
    const humanMs = SHORTEST_MS + Math.random() * (LONGEST_MS - SHORTEST_MS);
    const timer = setTimeout(() => sendMove(card), isAloneWithBots(game) ? ALONE_MS : humanMs);
    return () => clearTimeout(timer);
  }, [card, turn]);

  return {
    chosen: isToPlay && !card ? null : chosen,
    /** A second time, it takes the choice back. */
    choose: (next: Card) => setChoice(next === chosen ? null : { card: next, trick }),
  };
}
