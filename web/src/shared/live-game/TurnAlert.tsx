import type { Clock } from "@/shared/game/reducer";
import { useNow } from "@/shared/ui/useNow";
import { isAway, isMyTurn, liveGame, returnFromAway } from "./store";
import "./turn-alert.css";

/** Tells a player who can't see the table that it is their turn, or that they have missed one. */
export function TurnAlert({ onReturn }: { onReturn?(): void }) {
  const clock = liveGame.value?.clock;
  function comeBack() {
    returnFromAway();
    onReturn?.();
  }
  return (
    <div role="status">
      {(isAway.value || isMyTurn.value) && (
        <p class="turn-alert" data-away={isAway.value}>
          <span>
            {isAway.value ? "You missed a turn, so a bot is playing for you." : "Your turn"}
            {isMyTurn.value && clock && <SecondsLeft clock={clock} />}
          </span>
          {(isAway.value || onReturn) && (
            <button type="button" class="button small" onClick={comeBack}>
              {isAway.value ? "I'm back" : "Go back"}
            </button>
          )}
        </p>
      )}
    </div>
  );
}

function SecondsLeft({ clock }: { clock: Clock }) {
  const leftMs = Math.min(clock.turnMs, clock.endsAt - useNow(500));
  return <span aria-hidden="true"> · {Math.max(0, Math.ceil(leftMs / 1000))} s</span>;
}
