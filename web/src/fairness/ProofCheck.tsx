import { useMemo, useState } from "preact/hooks";
import type { Over, View } from "../api/generated";
import { Icon } from "../art/Icon";
import { Sheet } from "../ui/Sheet";
import { counted } from "../words/numbers";
import { type Caveat, type Verdict, verdictOn } from "./verdict";
import { witness } from "./witness";
import "./proof.css";

const CAVEATS: Record<Caveat, { label: string; text: string }> = {
  gaps: {
    label: "Verified, for the hands seen here",
    text: "Your randomness was in every shuffle, but this browser was not there for every hand.",
  },
  left_out: {
    label: "Verified, without your randomness",
    text: "This browser's randomness was not in the shuffle: it came too late, another of your devices was first, or the server left it out. No card changed in play, but you can't rule out that the seed was picked to suit someone.",
  },
  late: {
    label: "Verified, but this browser joined late",
    text: "This browser missed the opening, so it added no randomness. No card changed after it joined, but it can't rule out that the seed was picked to suit someone.",
  },
  watched: {
    label: "Verified, as far as you watched",
    text: "No card changed while you watched. Spectators add no randomness, so only the players can tell that the seed was not picked to suit someone.",
  },
  afterwards: {
    label: "Not witnessed by this browser",
    text: "This browser saw the game only after it had ended. The proof agrees with itself, which shows nothing about what happened at the time.",
  },
};

/** The result screen's verdict on the deals, which opens into its reasons. */
export function ProofCheck({ over, view }: { over: Over; view: View }) {
  const [isOpen, setIsOpen] = useState(false);
  const verdict = useMemo(() => verdictOn(over.proof, witness.of(over.game), view), [over, view]);
  const state = !verdict.holds ? "failed" : verdict.caveat ? "partial" : "verified";
  const label = !verdict.holds
    ? "Deal check failed"
    : verdict.caveat
      ? CAVEATS[verdict.caveat].label
      : "Deals verified";

  return (
    <>
      <button type="button" class="proof-check" data-state={state} onClick={() => setIsOpen(true)}>
        <Icon name={state === "failed" ? "warning" : state === "partial" ? "shield" : "verified"} />
        <span>{label}</span>
      </button>
      {isOpen && (
        <Sheet title={label} onClose={() => setIsOpen(false)}>
          <Findings verdict={verdict} hands={view.hand_number} />
          {over.proof && (
            <dl class="proof-figures">
              <dt>The seed</dt>
              <dd>{over.proof.seed}</dd>
              <dt>The fingerprint in the proof</dt>
              <dd>{over.proof.commitment}</dd>
            </dl>
          )}
          <a href="/how-to-play/fair-deals">How it works, and what it doesn't prove</a>
        </Sheet>
      )}
    </>
  );
}

function Findings({ verdict, hands }: { verdict: Verdict; hands: number }) {
  if (!verdict.holds) {
    return (
      <>
        <p class="bad">{verdict.fault}</p>
        <p>
          This should never happen. Download the record from the replay, and tell whoever runs this
          site.
        </p>
      </>
    );
  }
  const { caveat, cards } = verdict;
  return (
    <>
      <p>
        {caveat
          ? CAVEATS[caveat].text
          : "The server locked in a secret seed, and then your browser added randomness of its own. So the seed was not picked to suit anyone, and no card changed in play."}
      </p>
      <p class="quiet">
        Your browser has just shuffled again from the revealed seed. That gives the dealer and the{" "}
        {counted(cards, "card")} that it saw, in {verdict.hands} of {counted(hands, "hand")}.
      </p>
    </>
  );
}
