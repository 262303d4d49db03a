import { useState } from "preact/hooks";
import type { Card, View } from "@/shared/api/schema.generated";
import { backRowLength, playedCardOrigin, slotOf } from "@/shared/card-table/handLayout";
import { CardBack } from "@/shared/cards/CardBack";
import { CardFace } from "@/shared/cards/CardFace";
import { screenIsNarrow } from "@/shared/device/screenSize";
import { receivedCards } from "@/shared/game/passing";
import { sortCards, spokenName, suitOf, tricksOf } from "@/shared/rules/deck";
import { preferences } from "@/shared/session/preferences";
import { moveFocusWithArrows, useFocusOn } from "@/shared/ui/focus";
import { mayChooseAhead } from "./whyUnplayable";
import "./hand.css";

interface Props {
  view: View;
  turn: number;
  hint?: string;
  /** The card that will be played when the turn comes. */
  chosen?: Card | null;
  /** Whether the card may be played. If not, it also tells the player why. */
  accepts(card: Card): boolean;
  onPlay(card: Card): void;
}

export function Hand({ view, turn, hint, chosen, accepts, onPlay }: Props) {
  const { sort_order, two_taps_to_play } = preferences.value;
  const [raised, setRaised] = useState<{ card: Card; turn: number } | null>(null);
  const { rules, phase } = view;
  const isToPlay = (phase === "play" || phase === "pass") && view.legal.length > 0;
  const hand = useFocusOn<HTMLDivElement>(isToPlay && turn);
  const cards = sortCards(rules, view.hand, sort_order);
  const suits = cards.map((card) => suitOf(rules, card));
  const first = cards.find((card) => view.legal.includes(card)) ?? cards[0];
  // Marked until the first trick is taken.
  const received = view.tricks.length === 0 ? receivedCards(view) : [];
  const isRaised = (card: Card) => raised?.card === card && raised.turn === turn;

  function tap(card: Card, element: HTMLElement) {
    if (!accepts(card)) return;
    if (two_taps_to_play && !isRaised(card)) return setRaised({ card, turn });
    const { x, y, width, height } = element.getBoundingClientRect();
    playedCardOrigin.clear();
    playedCardOrigin.set(card, { "--x": `${x + width / 2}px`, "--y": `${y + height / 2}px` });
    onPlay(card);
  }

  const unseen =
    phase === "draft" || cards.length > 0 ? 0 : (view.hand_sizes[view.seat ?? -1] ?? 0);
  // A player who has taken a bot's seat sees no cards until the next deal.
  if (unseen > 0) return <FaceDown count={unseen} />;
  // Two players have no cards until they have drafted them.
  if (phase === "blind") return rules.players === 2 ? null : <FaceDown count={tricksOf(rules)} />;
  return (
    <div
      ref={hand}
      class="hand"
      role="toolbar"
      aria-label="Your hand"
      data-phase={view.phase}
      onKeyDown={moveFocusWithArrows}
    >
      {cards.map((card, index) => (
        <button
          key={card}
          type="button"
          class="hand-card"
          style={placing(index, suits)}
          tabIndex={card === first ? 0 : -1}
          aria-label={
            spokenName(rules, card) + (received.includes(card) ? ", from your partner" : "")
          }
          aria-disabled={!(view.legal.includes(card) || mayChooseAhead(view, card))}
          aria-pressed={card === chosen || (two_taps_to_play ? isRaised(card) : undefined)}
          data-card={card}
          data-repeatable={two_taps_to_play}
          data-first={card === first}
          data-playable={isToPlay ? view.legal.includes(card) : undefined}
          data-hinted={card === hint}
          onClick={(event) => tap(card, event.currentTarget)}
        >
          <CardFace card={card} rules={rules} />
          {received.includes(card) && <span class="tag received">New</span>}
        </button>
      ))}
    </div>
  );
}

function FaceDown({ count }: { count: number }) {
  const unseen = Array<string>(count).fill("");
  return (
    <div class="hand" role="img" aria-label="Your cards, face down">
      {unseen.map((_, index) => (
        <div key={index} class="hand-card" style={placing(index, unseen)}>
          <CardBack />
        </div>
      ))}
    </div>
  );
}

function placing(index: number, suits: string[]) {
  const behind = screenIsNarrow.value ? backRowLength(suits) : 0;
  const { row, offset, span } = slotOf(index, suits.length, behind);
  return { "--index": index, "--row": row, "--offset": offset, "--gaps": Math.max(1, span - 1) };
}
