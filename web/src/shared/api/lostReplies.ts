import { backoffMs } from "@/shared/socket/backoff";
import { notify } from "@/shared/ui/notify";
import { ApiError } from "./client";

/**
 * Repeats a call until it is answered, for a change that the player must be sure about.
 *
 * If only the reply was lost, the repeat is refused with one of `signs`, because the change has been
 * made. `findResult` then fetches what the lost reply would have brought.
 */
export async function untilAnswered<Result>(
  call: () => Promise<Result>,
  signs: string[] = [],
  findResult = call,
): Promise<Result> {
  let wasMade = false;
  for (let lost = 0; ; ) {
    try {
      return await (wasMade ? findResult() : call());
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 0 || error.status === 503) {
        notify("No answer yet. Still trying…");
        await new Promise((resolve) => setTimeout(resolve, backoffMs(lost++)));
      } else if (lost > 0 && !wasMade && signs.includes(error.code)) wasMade = true;
      else throw error;
    }
  }
}
