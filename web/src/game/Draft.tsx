import type { Seat, SeenPick, View } from "../api/generated";
import { CardBack } from "../cards/CardBack";
import { CardFace } from "../cards/CardFace";
import { sorted } from "../cards/cards";
import { CardToken } from "../cards/SuitMark";
import { moveFocusWithArrows, useFocusOn } from "../ui/focus";
import { TRICKS_IN_A_HAND } from "./following";
import { act } from "./moves";
import { fateOf } from "./narration";
import { nameOf } from "./sides";
import "./draft.css";

export function Draft({ view, seats, hint }: { view: View; seats: Seat[]; hint?: string }) {
  const panel = useFocusOn<HTMLElement>(view.legal.length > 0 && view.drawn);
  const mine = view.picks.filter((pick) => pick.seat === view.seat);
  const theirs = view.picks.findLast((pick) => pick.seat !== view.seat);
  const discards = sorted(
    mine.flatMap((pick) => pick.discarded ?? []),
    "low_to_high",
  );
  const last = mine.at(-1);
  const choice = (action: string) => ({
    disabled: view.legal.length === 0,
    "data-hinted": hint === action,
    onClick: () => act(action),
  });

  return (
    <section ref={panel} class="draft" aria-label="The draft" onKeyDown={moveFocusWithArrows}>
      <div class="draft-offer">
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
          <Fate key={mine.length} who="You" pick={last} />
        ) : (
          <p>Keep this card, or swap it for the next one, unseen.</p>
        )}
        {theirs && <Fate who={nameOf(view, seats, theirs.seat)} pick={theirs} />}
        {discards.length > 0 && (
          <p class="draft-discards">
            Your discards{" "}
            {discards.map((card) => (
              <CardToken key={card} card={card} />
            ))}
          </p>
        )}
      </div>
    </section>
  );
}

/** The draft as a spectator sees it: the deck, and each seat's last choice. */
export function WatchedDraft({ view, seats }: { view: View; seats: Seat[] }) {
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
          <Fate key={pick.seat} who={nameOf(view, seats, pick.seat)} pick={pick} />
        ))}
      </div>
    </section>
  );
}

/** The first card's fate, and then the second's. */
function Fate({ who, pick }: { who: string; pick: SeenPick }) {
  const { choice, kept, discarded } = pick;
  if (!kept || !discarded)
    return (
      <p>
        <bdi>{who}</bdi> {fateOf(pick)}
      </p>
    );
  return (
    <p class="draft-fate">
      <bdi>{who}</bdi> {choice === "keep" ? "kept" : "discarded"}{" "}
      <CardToken card={choice === "keep" ? kept : discarded} /> and{" "}
      {choice === "keep" ? "lost" : "got"} <CardToken card={choice === "keep" ? discarded : kept} />
    </p>
  );
}
