import { useLayoutEffect } from "preact/hooks";
import type { Seat, View } from "@/shared/api/schema.generated";
import { ignoreTapsBriefly } from "@/shared/device/strayTapGuard";
import { HandScores } from "@/shared/scores/HandScores";
import { useFocusOn } from "@/shared/ui/focus";

export function HandSummary({
  view,
  seats,
  onDone,
}: {
  view: View;
  seats: Seat[];
  onDone(): void;
}) {
  const panel = useFocusOn<HTMLElement>(true);
  // It closes by itself, so a tap that was meant for its button may find the next hand's bids.
  useLayoutEffect(() => ignoreTapsBriefly, []);
  const result = view.results.at(-1);
  if (!result) return null;
  return (
    <div class="overlay">
      <section ref={panel} class="hand-summary panel stack" aria-label="The hand's score">
        <div class="row">
          <h2>Hand {view.results.length}</h2>
          <button type="button" class="button gold small" data-first onClick={onDone}>
            Continue
          </button>
        </div>
        <HandScores view={view} seats={seats} result={result} />
      </section>
    </div>
  );
}
