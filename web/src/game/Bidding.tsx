import { useState } from "preact/hooks";
import type { Bid, View } from "../api/generated";
import { moveFocusWithArrows, useFocusOn } from "../ui/focus";
import { MODES } from "../words/games";
import { bidQuestion, doubtAbout, likelyBid } from "./advice";
import { act } from "./moves";

export function Bidding({ view, hint }: { view: View; hint?: string }) {
  const [doubt, setDoubt] = useState<{ bid: Bid; text: string } | null>(null);
  const panel = useFocusOn<HTMLElement>(doubt ?? "bids");
  const likely = likelyBid(view);
  const { mode } = view.rules;

  function choose(bid: Bid) {
    const text = bid === hint ? null : doubtAbout(view, bid);
    if (text) setDoubt({ bid, text });
    else act(bid);
  }

  return (
    <section ref={panel} class="decision" aria-label="Your bid" onKeyDown={moveFocusWithArrows}>
      {doubt ? (
        <>
          <h2>Bid {doubt.bid}, really?</h2>
          <p role="alert">{doubt.text}</p>
          <div class="buttons">
            <button type="button" class="button" onClick={() => act(doubt.bid)}>
              Bid {doubt.bid} anyway
            </button>
            <button type="button" class="button gold" data-first onClick={() => setDoubt(null)}>
              Think again
            </button>
          </div>
        </>
      ) : (
        <>
          <h2>{bidQuestion(view)}</h2>
          {mode === "whiz" && <p>{MODES[mode].pitch}</p>}
          <div class="bids">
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
