import type { Clock } from "@/shared/game/reducer";
import { formatCountdown } from "@/shared/text/format";
import { useNow } from "@/shared/ui/useNow";

const URGENT_SECONDS = 5;
// A CSS animation would repaint the ring sixty times a second, all game long, on a phone's battery.
const TICK_MS = 200;

export function TurnClock({ clock, showsSeconds }: { clock: Clock; showsSeconds: boolean }) {
  const leftMs = Math.max(0, clock.endsAt - Math.max(useNow(TICK_MS), clock.startsAt));
  const seconds = Math.ceil(leftMs / 1000);
  const shareLeft = Math.min(1, leftMs / clock.turnMs);
  return (
    <div class="turn-clock" data-urgent={showsSeconds && seconds <= URGENT_SECONDS}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18.4" pathLength="1" stroke-dashoffset={shareLeft - 1} />
      </svg>
      {showsSeconds && (
        <span role="timer" aria-label={`${seconds} seconds left`}>
          {seconds > 60 ? formatCountdown(leftMs) : seconds}
        </span>
      )}
    </div>
  );
}
