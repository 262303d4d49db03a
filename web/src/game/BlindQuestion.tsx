import type { View } from "../api/generated";
import { moveFocusWithArrows, useFocusOn } from "../ui/focus";
import { figure } from "../words/numbers";
import { deficit } from "./advice";
import { act } from "./moves";

export function BlindQuestion({ view, hint }: { view: View; hint?: string }) {
  const panel = useFocusOn<HTMLElement>(true);
  return (
    <section ref={panel} class="decision" aria-label="Blind nil" onKeyDown={moveFocusWithArrows}>
      <h2>
        {view.rules.game === "cutthroat"
          ? `${figure(deficit(view))} behind. Go blind nil?`
          : "Bid nil without looking?"}
      </h2>
      <p>+200 if you take no trick, −200 if you take any.</p>
      <div class="buttons">
        <button
          type="button"
          class="button"
          data-hinted={hint === "blind"}
          onClick={() => act("blind")}
        >
          Bid blind nil
        </button>
        <button
          type="button"
          class="button gold"
          data-first
          data-hinted={hint === "look"}
          onClick={() => act("look")}
        >
          See my cards
        </button>
      </div>
    </section>
  );
}
