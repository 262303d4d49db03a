import type { Seat, View } from "../api/generated";
import { useFocusOn } from "../ui/focus";
import { HandSums } from "./HandSums";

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
  const result = view.results.at(-1);
  if (!result) return null;
  return (
    <div class="veil">
      <section ref={panel} class="summary panel stack" aria-label="The hand's score">
        <div class="row">
          <h2>Hand {view.results.length}</h2>
          <button type="button" class="button gold small" data-first onClick={onDone}>
            Continue
          </button>
        </div>
        <HandSums view={view} seats={seats} result={result} />
      </section>
    </div>
  );
}
