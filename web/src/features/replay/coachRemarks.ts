import { signal } from "@preact/signals";
import type { Remark, Review } from "@/shared/api/schema.generated";
import type { ReplayPosition } from "./replayPosition";
import { stepOf } from "./replaySteps";

/** The coach's latest review. The replay shows its remarks, and the coach's page reuses it. */
export const lastReview = signal<{ game: string; review: Review } | null>(null);

export const reviewOf = (game: string) =>
  lastReview.value?.game === game ? lastReview.value.review : undefined;

export const positionOfRemark = ({ view }: Remark): ReplayPosition => ({
  hand: view.hand_number - 1,
  step: stepOf(view),
});

export function remarkAt(game: string, { hand, step }: ReplayPosition): Remark | undefined {
  return reviewOf(game)?.remarks.find((remark) => {
    const position = positionOfRemark(remark);
    return position.hand === hand && position.step === step;
  });
}
