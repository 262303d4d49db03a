import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { pageIsVisible } from "./pageVisibility";
import { onUserGesture } from "./userGesture";

/** Does nothing on plain HTTP, where browsers withhold the lock. */
export function keepAwakeWhile(wanted: ReadonlySignal<boolean>) {
  if (!("wakeLock" in navigator)) return;
  const attempts = signal(0);
  let wasRefused = false;

  effect(() => {
    attempts.value;
    wasRefused = false;
    // The browser drops the lock of a hidden page, so it is asked for again on each return.
    if (!wanted.value || !pageIsVisible.value) return;
    const lock = navigator.wakeLock.request("screen").catch(() => {
      wasRefused = true;
    });
    return () => void lock.then((held) => held?.release());
  });
  // Safari refuses a request that no tap has caused, and a game starts without one.
  onUserGesture(() => wasRefused && attempts.value++);
}
