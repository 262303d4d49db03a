import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Bid, View } from "@/shared/api/schema.generated";
import { MODES } from "@/shared/text/gameLabels";
import { moveFocusWithArrows, useFocusOn } from "@/shared/ui/focus";
import { bidQuestion, bidWarning, likelyBid } from "./bidGuidance";

interface Props {
  view: View;
  hint?: string;
  /** Whether to ask before an unlikely bid. */
  warns?: boolean;
  onAct(action: string): void;
  /** A note above the bids. */
  children?: ComponentChildren;
}

export function BidPanel({ view, hint, warns, onAct, children }: Props) {
  const [warning, setWarning] = useState<{ bid: Bid; text: string } | null>(null);
  const panel = useFocusOn<HTMLElement>(warning ?? "bids");
  const likely = likelyBid(view);
  const { mode } = view.rules;

  function choose(bid: Bid) {
    const text = warns && bid !== hint && bidWarning(view, bid);
    if (text) setWarning({ bid, text });
    else onAct(bid);
  }

  return (
    <section ref={panel} class="turn-panel" aria-label="Your bid" onKeyDown={moveFocusWithArrows}>
      {warning ? (
        <>
          <h2>Bid {warning.bid}, really?</h2>
          <p role="alert">{warning.text}</p>
          <div class="buttons" role="toolbar">
            <button type="button" class="button" onClick={() => onAct(warning.bid)}>
              Bid {warning.bid} anyway
            </button>
            <button type="button" class="button gold" data-first onClick={() => setWarning(null)}>
              Think again
            </button>
          </div>
        </>
      ) : (
        <>
          <h2 data-restricts={mode !== "whiz" && !view.legal.includes("1")}>{bidQuestion(view)}</h2>
          {children || (mode === "whiz" && <p>{MODES[mode].note}</p>)}
          <div
            class="bids"
            role="toolbar"
            aria-label={bidQuestion(view)}
            data-many={view.legal.length > 14}
          >
            {(view.legal as Bid[]).map((bid) => (
              <button
                key={bid}
                type="button"
                aria-label={`Bid ${bid}`}
                data-first={bid === likely}
                data-hinted={bid === hint}
                onClick={() => choose(bid)}
              >
                {bid === "nil" ? "Nil" : bid}
              </button>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
