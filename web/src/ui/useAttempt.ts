import { useRef, useState } from "preact/hooks";
import { notify, orNotify } from "./notices";

/** One call to the server at a time, so that a double tap acts once. */
export function useAttempt(tell = notify) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  async function attempt(action: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await orNotify(action, tell);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { busy, attempt };
}
