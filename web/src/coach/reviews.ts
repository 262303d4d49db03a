import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/api";
import type { Remark, Review } from "../api/generated";
import { Refusal } from "../api/http";
import { backoffMs } from "../link/backoff";
import type { Place } from "../replay/places";
import { stepOf } from "../replay/steps";

const STALLED = new Refusal(503, { code: "stalled", message: "The coach is busy just now." });

/** Kept for the replay to show, and for coming back from it. */
const lastReview = signal<{ game: string; review: Review } | null>(null);

const reviewOf = (game: string) =>
  lastReview.value?.game === game ? lastReview.value.review : undefined;

export const placeOf = ({ view }: Remark): Place => ({
  hand: view.hand_number - 1,
  step: stepOf(view),
});

export function remarkAt(game: string, { hand, step }: Place): Remark | undefined {
  return reviewOf(game)?.remarks.find((remark) => {
    const place = placeOf(remark);
    return place.hand === hand && place.step === step;
  });
}

/** A busy coach is waited for. Any other refusal ends the asking until the player retries. */
export const isBusy = (refusal: Refusal | null) => refusal?.status === 503;

/** Asks until the review is done, for as long as the page is open. */
export function useReview(game: string) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const hasStopped = refusal !== null && !isBusy(refusal);
  useEffect(() => {
    let wanted = !hasStopped;
    async function askUntilDone() {
      for (let waits = 0; wanted && !reviewOf(game)?.done; ) {
        const refused = await askOnce(game, () => wanted);
        if (wanted) setRefusal(refused);
        if (refused) await new Promise((resolve) => setTimeout(resolve, backoffMs(++waits)));
        else waits = 0;
      }
    }
    void askUntilDone();
    return () => {
      wanted = false;
    };
  }, [game, hasStopped]);
  return { review: reviewOf(game), refusal, retry: () => setRefusal(null) };
}

async function askOnce(game: string, isWanted: () => boolean): Promise<Refusal | null> {
  const before = reviewOf(game);
  try {
    const review = await api.review(game);
    if (isWanted()) lastReview.value = { game, review };
    return JSON.stringify(review) === JSON.stringify(before) ? STALLED : null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
