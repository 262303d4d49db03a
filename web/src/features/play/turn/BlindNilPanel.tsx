import type { View } from "@/shared/api/schema.generated";
import { formatNumber } from "@/shared/text/format";
import { moveFocusWithArrows, useFocusOn } from "@/shared/ui/focus";
import { deficit } from "./bidGuidance";
import { sendMove } from "./pendingMove";

export function BlindNilPanel({ view, hint }: { view: View; hint?: string }) {
  const panel = useFocusOn<HTMLElement>(true);
  return (
    <section ref={panel} class="turn-panel" aria-label="Blind nil" onKeyDown={moveFocusWithArrows}>
      <h2>
        {view.rules.game === "cutthroat"
          ? `${formatNumber(deficit(view))} behind. Go blind nil?`
          : "Bid nil without looking?"}
      </h2>
      <p>+200 if you take no trick, −200 if you take any.</p>
      <div class="buttons">
        <button
          type="button"
          class="button"
          data-hinted={hint === "blind"}
          onClick={() => sendMove("blind")}
        >
          Bid blind nil
        </button>
        <button
          type="button"
          class="button gold"
          data-first
          data-hinted={hint === "look"}
          onClick={() => sendMove("look")}
        >
          See my cards
        </button>
      </div>
    </section>
  );
}
