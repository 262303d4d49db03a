import { type Game, isPractice } from "@/shared/game/reducer";
import { nameOf } from "@/shared/game/sides";
import { returnFromAway } from "@/shared/live-game/store";
import { sendOrWarn } from "@/shared/socket/socket";
import { formatCountdown, formatDuration, plural } from "@/shared/text/format";
import { useFocusOn } from "@/shared/ui/focus";
import { useNow } from "@/shared/ui/useNow";

export function AwayPanel() {
  const panel = useFocusOn<HTMLElement>(true);
  return (
    <section ref={panel} class="turn-panel status-panel" aria-label="You are away">
      <h2>You're away</h2>
      <p>Your cards are played for you. Touch the table to play from your next turn.</p>
      <button type="button" class="button gold" data-first onClick={returnFromAway}>
        I'm back
      </button>
    </section>
  );
}

export function PausedPanel({ game, pause }: { game: Game; pause: NonNullable<Game["pause"]> }) {
  const now = useNow(500);
  // Only the pauser gets the focus. Another player's key press, meant for a card, would resume.
  const panel = useFocusOn<HTMLElement>(pause.seat === game.view.seat);
  return (
    <section ref={panel} class="turn-panel status-panel" aria-label="Paused">
      <h2>
        <bdi>{nameOf(game.view, game.seats, pause.seat)}</bdi> paused the game
      </h2>
      <p>{pauseText(game, pause.endsAt - now)}</p>
      {game.view.seat !== null && (
        <button
          type="button"
          class="button gold"
          data-first
          onClick={() =>
            sendOrWarn({ type: "resume", game: game.id }, "the game may still be paused")
          }
        >
          Resume
        </button>
      )}
    </section>
  );
}

function pauseText(game: Game, leftMs: number): string {
  if (isPractice(game)) {
    return `It won't go on by itself. With no move in ${formatDuration(Math.max(1, leftMs))}, it is called off.`;
  }
  const resumption = `It goes on by itself in ${formatCountdown(leftMs)}.`;
  if (game.pause?.seat !== game.view.seat) return resumption;
  return `${resumption} You have ${plural(game.pausesLeft ?? 0, "pause")} left.`;
}
