import { signal } from "@preact/signals";
import { Refusal } from "../api/http";

const SHORTEST_MS = 4500;
const MS_TO_READ_A_LETTER = 75;

export const notice = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout>;

export function notify(message: string) {
  notice.value = message;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      notice.value = null;
    },
    Math.max(SHORTEST_MS, message.length * MS_TO_READ_A_LETTER),
  );
}

/** Runs a call to the server, and tells the player if it is refused. */
export async function orNotify(action: () => Promise<unknown>, tell = notify) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(error.message);
  }
}
