import { backoffMs } from "@/shared/socket/backoff";
import { notify } from "@/shared/ui/notify";
import { ApiError } from "./client";

const ATTEMPTS = 4;
const UNKNOWN = new ApiError(0, {
  code: "unreachable",
  message: "No answer came, so this may or may not have been done. Send it again to find out.",
});

/** Whether some call's fate is unknown, so that a refusal may mean that it took effect. */
let isInDoubt = false;

const isUnanswered = (error: unknown) =>
  error instanceof ApiError && (error.status === 0 || error.status === 503);

/**
 * Repeats an unanswered call a few times, for a change that the player must be sure about.
 *
 * If only the reply was lost, the repeat is refused with one of `signs`, because the change has been
 * made. `findResult` then fetches what the lost reply would have brought.
 */
export async function untilAnswered<Result>(
  call: () => Promise<Result>,
  signs: string[] = [],
  findResult = call,
): Promise<Result> {
  async function onRefusal(refusal: unknown): Promise<Result> {
    if (!(isInDoubt && refusal instanceof ApiError && signs.includes(refusal.code))) throw refusal;
    return findResult().catch((error) => Promise.reject(isUnanswered(error) ? error : refusal));
  }

  for (let lost = 0; lost < ATTEMPTS; lost++) {
    try {
      const result = await call().catch(onRefusal);
      isInDoubt = false;
      return result;
    } catch (error) {
      if (!isUnanswered(error)) throw error;
      isInDoubt = true;
      notify("No answer yet. Still trying…");
      await new Promise((resolve) => setTimeout(resolve, backoffMs(lost)));
    }
  }
  throw UNKNOWN;
}
