import { useState } from "preact/hooks";
import type { Clock } from "../game/following";
import { useNow } from "../ui/useNow";

const URGENT_SECONDS = 5;

export function TurnClock({ clock, showsSeconds }: { clock: Clock; showsSeconds: boolean }) {
  const now = useNow(250);
  const [shownAt] = useState(now);
  const seconds = Math.max(0, Math.ceil((clock.endsAt - Math.max(now, clock.startsAt)) / 1000));
  const timing = {
    animationDuration: `${clock.endsAt - clock.startsAt}ms`,
    animationDelay: `${clock.startsAt - shownAt}ms`,
  };
  return (
    <div class="turn-clock" data-urgent={showsSeconds && seconds <= URGENT_SECONDS}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18.4" pathLength="1" style={timing} />
      </svg>
      {showsSeconds && (
        <span role="timer" aria-label={`${seconds} seconds left`}>
          {seconds}
        </span>
      )}
    </div>
  );
}
