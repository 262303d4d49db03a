import { useRef, useState } from "preact/hooks";
import { notify, notifyOnError } from "@/shared/ui/notify";

/** One call to the server at a time, so that a double tap acts once. */
export function useAction(onError = notify) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  async function attempt(action: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await notifyOnError(action, onError);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { busy, attempt };
}
