import { moveFocusWithArrows, useFocusOn } from "../ui/focus";
import { act } from "./moves";

export function BlindQuestion({ hint }: { hint?: string }) {
  const panel = useFocusOn<HTMLElement>(true);
  return (
    <section ref={panel} class="decision" aria-label="Blind nil" onKeyDown={moveFocusWithArrows}>
      <h2>Bid nil without looking?</h2>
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
