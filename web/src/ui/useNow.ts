import { useEffect, useState } from "preact/hooks";

/** The page's own clock, which draws the component again at each tick. */
export function useNow(tickMs: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return performance.now();
}
