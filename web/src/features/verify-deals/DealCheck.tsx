import { useMemo, useState } from "preact/hooks";
import type { Proof, View } from "@/shared/api/schema.generated";
import { Icon } from "@/shared/graphics/Icon";
import { plural } from "@/shared/text/format";
import { Sheet } from "@/shared/ui/Sheet";
import { observeView } from "./dealObservations";
import { observationStorage } from "./observationStorage";
import { type Caveat, type Verdict, verifyDeals } from "./verifyDeals";
import "./deal-check.css";

const CAVEATS: Record<Caveat | "duplicate", { label: string; text: string }> = {
  gaps: {
    label: "Verified, for the hands seen here",
    text: "Your randomness was in every shuffle, but this browser was not there for every hand.",
  },
  left_out: {
    label: "Verified, without your randomness",
    text: "This browser's randomness was not in the shuffle: it came too late, another of your devices was first, or the server left it out. No card changed in play, but you can't rule out that the seed was picked to suit someone.",
  },
  duplicate: {
    label: "Verified, for a shared deal",
    text: "Every table was dealt from this one seed, so no player added randomness. No card changed in play, but you can't rule out that the seed was picked to suit someone.",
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
    text: "This browser saw the game only after it had ended. The proof agrees with the record, which shows nothing about what happened at the time.",
  },
};

interface Props {
  game: string;
  proof: Proof | null;
  /** The game's last view. */
  view: View;
  /** The last view of each hand of a replay, whose cards must fit the proof too. */
  replayed?: View[];
  isDuplicate?: boolean;
}

/** A button that says whether the deals were verified, and opens the details. */
export function DealCheck({ game, proof, view, replayed, isDuplicate }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const verdict = useMemo(
    () => verifyDeals(proof, observationStorage.of(game), view, replayed?.flatMap(observeView)),
    [game, proof, view],
  );
  const state = !verdict.holds ? "failed" : verdict.caveat ? "partial" : "verified";
  const found = verdict.holds ? verdict.caveat : null;
  const caveat = found && CAVEATS[isDuplicate && found === "left_out" ? "duplicate" : found];
  const label = verdict.holds ? (caveat?.label ?? "Deals verified") : "Deal check failed";

  return (
    <>
      <button type="button" class="deal-check" data-state={state} onClick={() => setIsOpen(true)}>
        <Icon name={state === "failed" ? "warning" : state === "partial" ? "shield" : "verified"} />
        <span>{label}</span>
      </button>
      {isOpen && (
        <Sheet title={label} onClose={() => setIsOpen(false)}>
          <Explanation
            verdict={verdict}
            caveat={caveat?.text}
            hands={view.hand_number}
            isReplay={!!replayed}
          />
          {proof && (
            <dl class="deal-check-values">
              <dt>The seed</dt>
              <dd>{proof.seed}</dd>
              <dt>The fingerprint in the proof</dt>
              <dd>{proof.commitment}</dd>
            </dl>
          )}
          <a href="/how-to-play/fair-deals">How it works, and what it doesn't prove</a>
        </Sheet>
      )}
    </>
  );
}

function Explanation({
  verdict,
  caveat,
  hands,
  isReplay,
}: {
  verdict: Verdict;
  caveat?: string;
  hands: number;
  isReplay: boolean;
}) {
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
  const { cards } = verdict;
  return (
    <>
      <p>
        {caveat ??
          "The server locked in a secret seed, and then your browser added randomness of its own. So the seed was not picked to suit anyone, and no card changed in play."}
      </p>
      <p class="muted">
        Your browser has just shuffled again from the revealed seed.{" "}
        {verdict.hands > 0 &&
          `That gives the dealer and the ${plural(cards, "card")} that it saw, in ${verdict.hands} of ${plural(hands, "hand")}. `}
        {isReplay && "Every card that is played in this replay fits the seed."}
      </p>
    </>
  );
}
