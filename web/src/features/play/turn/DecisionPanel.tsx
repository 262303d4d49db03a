import type { ComponentChildren } from "preact";
import type { Seat, View } from "@/shared/api/schema.generated";
import { BidPanel } from "./BidPanel";
import { BlindNilPanel } from "./BlindNilPanel";
import { DraftPanel } from "./DraftPanel";
import "./player-controls.css";

interface Props {
  view: View;
  seats: Seat[];
  mayAct: boolean;
  hint?: string;
  /** Whether to ask before an unlikely bid. A lesson or a puzzle gives its own answer instead. */
  warns?: boolean;
  onAct(action: string): void;
  /** A note above the bids. */
  children?: ComponentChildren;
}

/** For every decision that is not a card from the hand. */
export function DecisionPanel({ seats, mayAct, ...props }: Props) {
  const { phase } = props.view;
  if (phase === "draft") return <DraftPanel seats={seats} {...props} />;
  if (phase === "blind" && mayAct) return <BlindNilPanel {...props} />;
  return phase === "bid" && mayAct ? <BidPanel {...props} /> : null;
}
