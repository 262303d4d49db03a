import type { View } from "@/shared/api/schema.generated";
import { formatNumber, plural } from "@/shared/text/format";
import { moveFocusWithArrows, useFocusOn } from "@/shared/ui/focus";
import { deficit } from "./bidGuidance";

interface Props {
  view: View;
  hint?: string;
  onAct(action: string): void;
}

export function BlindNilPanel({ view, hint, onAct }: Props) {
  const panel = useFocusOn<HTMLElement>(true);
  const [stake, passed] = [2 * (view.rules.nil_points ?? 100), view.rules.blind_pass ?? 0];
  return (
    <section ref={panel} class="turn-panel" aria-label="Blind nil" onKeyDown={moveFocusWithArrows}>
      <h2>
        {view.rules.game === "cutthroat"
          ? `${formatNumber(deficit(view))} behind. Go blind nil?`
          : "Bid nil without looking?"}
      </h2>
      <p>
        +{stake} if you take no trick, −{stake} if you take any.
        {passed > 0 && ` You trade ${plural(passed, "card")} with your partner.`}
      </p>
      <div class="buttons" role="toolbar">
        <button
          type="button"
          class="button"
          data-hinted={hint === "blind"}
          onClick={() => onAct("blind")}
        >
          Bid blind nil
        </button>
        <button
          type="button"
          class="button gold"
          data-first
          data-hinted={hint === "look"}
          onClick={() => onAct("look")}
        >
          See my cards
        </button>
      </div>
    </section>
  );
}
