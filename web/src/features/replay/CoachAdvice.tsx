import type { Card, Remark, View } from "@/shared/api/schema.generated";
import { InlineCard } from "@/shared/cards/SuitIcon";
import "./coach-advice.css";

const VERBS: Record<View["phase"], string> = {
  blind: "chose",
  draft: "chose",
  bid: "bid",
  pass: "passed",
  play: "played",
  done: "chose",
};

const WORDS: Record<string, string> = { blind: "blind nil", look: "looking" };

/** What the player did, and what the coach would have done. */
export function CoachAdvice({ remark: { view, chose, better, reason } }: { remark: Remark }) {
  const shown = (action: string) =>
    ["play", "pass"].includes(view.phase) ? (
      <InlineCard card={action as Card} />
    ) : (
      <b>{WORDS[action] ?? action}</b>
    );
  return (
    <p class="coach-advice">
      <span data-mark="chosen">
        You {VERBS[view.phase]} {shown(chose)}
      </span>{" "}
      <span data-mark="better">Better: {shown(better)}</span>
      {reason && <small>{reason}</small>}
    </p>
  );
}
