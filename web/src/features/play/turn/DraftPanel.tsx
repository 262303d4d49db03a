import { TRICKS_IN_A_HAND } from "@/shared/api/constants.generated";
import type { Seat, SeenPick, View } from "@/shared/api/schema.generated";
import { CardBack } from "@/shared/cards/CardBack";
import { CardFace } from "@/shared/cards/CardFace";
import { InlineCard } from "@/shared/cards/SuitIcon";
import { pickInWords } from "@/shared/game/narration";
import { nameOf } from "@/shared/game/sides";
import { isAway } from "@/shared/live-game/store";
import { sortCards } from "@/shared/rules/deck";
import { moveFocusWithArrows, useFocusOn } from "@/shared/ui/focus";
import "./draft-panel.css";

interface Props {
  view: View;
  seats: Seat[];
  hint?: string;
  onAct(action: string): void;
}

export function DraftPanel({ view, seats, hint, onAct }: Props) {
  const panel = useFocusOn<HTMLElement>(view.legal.length > 0 && !isAway.value && view.drawn);
  const mine = view.picks.filter((pick) => pick.seat === view.seat);
  const theirs = view.picks.findLast((pick) => pick.seat !== view.seat);
  const discards = sortCards(
    view.rules,
    mine.flatMap((pick) => pick.discarded ?? []),
    "low_to_high",
  );
  const last = mine.at(-1);
  const choice = (action: string) => ({
    disabled: view.legal.length === 0,
    "data-hinted": hint === action,
    onClick: () => onAct(action),
  });

  return (
    <section ref={panel} class="draft" aria-label="The draft" onKeyDown={moveFocusWithArrows}>
      <div class="draft-offer" role="toolbar">
        <button type="button" class="button" {...choice("discard")}>
          Discard <small>take the next</small>
        </button>
        <div class="draft-deck">
          <CardBack />
          {view.drawn && <CardFace key={view.drawn} card={view.drawn} />}
        </div>
        <button type="button" class="button gold" data-first {...choice("keep")}>
          Keep <small>lose the next</small>
        </button>
      </div>
      <div class="draft-notes">
        <h2>
          Pick {Math.min(mine.length + 1, TRICKS_IN_A_HAND)} of {TRICKS_IN_A_HAND}
        </h2>
        {last ? (
          <PickResult key={mine.length} who="You" pick={last} />
        ) : (
          <p>Keep this card, or swap it for the next one, unseen.</p>
        )}
        {theirs && <PickResult who={nameOf(view, seats, theirs.seat)} pick={theirs} />}
        {discards.length > 0 && (
          <p class="draft-discards">
            Your discards{" "}
            {discards.map((card) => (
              <InlineCard key={card} card={card} />
            ))}
          </p>
        )}
      </div>
    </section>
  );
}

/** The draft as a spectator sees it: the deck, and each seat's last choice. */
export function SpectatorDraftPanel({ view, seats }: { view: View; seats: Seat[] }) {
  const round = Math.floor(view.picks.length / seats.length) + 1;
  return (
    <section class="draft" aria-label="The draft">
      <div class="draft-offer">
        <div class="draft-deck">
          <CardBack />
        </div>
      </div>
      <div class="draft-notes">
        <h2>
          Pick {Math.min(round, TRICKS_IN_A_HAND)} of {TRICKS_IN_A_HAND}
        </h2>
        {view.picks.slice(-seats.length).map((pick) => (
          <PickResult key={pick.seat} who={nameOf(view, seats, pick.seat)} pick={pick} />
        ))}
      </div>
    </section>
  );
}

/** What became of the two cards in one turn of the draft. */
function PickResult({ who, pick }: { who: string; pick: SeenPick }) {
  const { choice, kept, discarded } = pick;
  if (!kept || !discarded)
    return (
      <p>
        <bdi>{who}</bdi> {pickInWords(pick)}
      </p>
    );
  return (
    <p class="draft-pick-result">
      <bdi>{who}</bdi> {choice === "keep" ? "kept" : "discarded"}{" "}
      <InlineCard card={choice === "keep" ? kept : discarded} /> and{" "}
      {choice === "keep" ? "lost" : "got"}{" "}
      <InlineCard card={choice === "keep" ? discarded : kept} />
    </p>
  );
}
