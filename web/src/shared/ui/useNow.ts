import { useEffect, useState } from "preact/hooks";

/** Returns `performance.now()`, and renders the component again every `tickMs`. */
export function useNow(tickMs: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return performance.now();
}
