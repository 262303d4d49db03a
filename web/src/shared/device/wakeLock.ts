import { effect, type ReadonlySignal } from "@preact/signals";
import { pageIsVisible } from "./pageVisibility";

/** Does nothing on plain HTTP, where browsers withhold the lock, or when the battery refuses it. */
export function keepAwakeWhile(wanted: ReadonlySignal<boolean>) {
  if (!("wakeLock" in navigator)) return;
  effect(() => {
    // The browser drops the lock of a hidden page, so it is asked for again on each return.
    if (!wanted.value || !pageIsVisible.value) return;
    const lock = navigator.wakeLock.request("screen").catch(() => null);
    return () => void lock.then((held) => held?.release());
  });
}
