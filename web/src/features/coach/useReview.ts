import { useEffect, useState } from "preact/hooks";
import { lastReview, reviewOf } from "@/features/replay";
import { ApiError, api } from "@/shared/api/client";
import { backoffMs } from "@/shared/socket/backoff";

const STALLED = new ApiError(503, { code: "stalled", message: "The coach is busy just now." });

/** Polling goes on while the coach is busy. Any other error stops it until the player retries. */
export const isBusy = (error: ApiError | null) => error?.status === 503;

/** Asks until the review is done, for as long as the page is open. */
export function useReview(game: string) {
  const [error, setError] = useState<ApiError | null>(null);
  const hasStopped = error !== null && !isBusy(error);
  useEffect(() => {
    let wanted = !hasStopped;
    async function askUntilDone() {
      for (let waits = 0; wanted && !reviewOf(game)?.done; ) {
        const failure = await askOnce(game, () => wanted);
        if (wanted) setError(failure);
        if (failure) await new Promise((resolve) => setTimeout(resolve, backoffMs(++waits)));
        else waits = 0;
      }
    }
    void askUntilDone();
    return () => {
      wanted = false;
    };
  }, [game, hasStopped]);
  return { review: reviewOf(game), error, retry: () => setError(null) };
}

async function askOnce(game: string, isWanted: () => boolean): Promise<ApiError | null> {
  const before = reviewOf(game);
  try {
    const review = await api.post("/games/{game_id}/review", {
      params: { path: { game_id: game } },
    });
    if (isWanted()) lastReview.value = { game, review };
    return JSON.stringify(review) === JSON.stringify(before) ? STALLED : null;
  } catch (error) {
    if (error instanceof ApiError) return error;
    throw error;
  }
}
