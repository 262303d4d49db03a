import { signal } from "@preact/signals";
import { Refusal } from "../api/http";

const SHOWN_FOR_MS = 4500;

export const notice = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout>;

export function notify(message: string) {
  notice.value = message;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = null;
  }, SHOWN_FOR_MS);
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
