import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/api";
import type { Remark, Review } from "../api/generated";
import { Refusal } from "../api/http";
import { backoffMs } from "../link/backoff";
import type { Place } from "../replay/places";
import { stepOf } from "../replay/steps";

const MOST_FRUITLESS_CALLS = 4;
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

/** Asks until the review is done, for as long as the page is open. */
export function useReview(game: string) {
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    if (refusal) return;
    let wanted = true;
    askUntilDone(game, () => wanted).then((last) => wanted && setRefusal(last));
    return () => {
      wanted = false;
    };
  }, [game, refusal]);
  return { review: reviewOf(game), refusal, retry: () => setRefusal(undefined) };
}

/** Returns the refusal that made it give up, if one did. */
async function askUntilDone(game: string, isWanted: () => boolean): Promise<Refusal | undefined> {
  let fruitless = 0;
  while (isWanted() && !reviewOf(game)?.done) {
    const refusal = await askOnce(game, isWanted);
    fruitless = refusal ? fruitless + 1 : 0;
    if (!refusal) continue;
    if (refusal.status !== 503 || fruitless === MOST_FRUITLESS_CALLS) return refusal;
    await new Promise((resolve) => setTimeout(resolve, backoffMs(fruitless)));
  }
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
