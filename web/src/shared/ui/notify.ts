import { signal } from "@preact/signals";
import { ApiError } from "@/shared/api/client";

const SHORTEST_MS = 4500;
const MS_TO_READ_A_LETTER = 75;

export const toastMessage = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout>;

export function notify(message: string) {
  toastMessage.value = message;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      toastMessage.value = null;
    },
    Math.max(SHORTEST_MS, message.length * MS_TO_READ_A_LETTER),
  );
}

/** Runs a call to the server, and tells the player if it is refused. */
export async function notifyOnError(action: () => Promise<unknown>, onError = notify) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    onError(error.message);
  }
}
