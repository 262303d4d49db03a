import { link } from "../link/connection";
import { useFocusOn } from "../ui/focus";
import { useNow } from "../ui/useNow";
import { counted, minutesAndSeconds, wait } from "../words/numbers";
import { type Game, isPractice } from "./following";
import { comeBack } from "./moves";
import { nameOf } from "./sides";

export function Away() {
  const panel = useFocusOn<HTMLElement>(true);
  return (
    <section ref={panel} class="decision interruption" aria-label="You are away">
      <h2>You're away</h2>
      <p>Your cards are played for you. Touch the table to play from your next turn.</p>
      <button type="button" class="button gold" data-first onClick={comeBack}>
        I'm back
      </button>
    </section>
  );
}

export function Paused({ game, pause }: { game: Game; pause: NonNullable<Game["pause"]> }) {
  const now = useNow(500);
  // Not for the others, whose key may be on its way down to play a card.
  const panel = useFocusOn<HTMLElement>(pause.seat === game.view.seat);
  return (
    <section ref={panel} class="decision interruption" aria-label="Paused">
      <h2>
        <bdi>{nameOf(game.view, game.seats, pause.seat)}</bdi> paused the game
      </h2>
      <p>{outlook(game, pause.endsAt - now)}</p>
      {game.view.seat !== null && (
        <button
          type="button"
          class="button gold"
          data-first
          onClick={() => link.send({ type: "resume", game: game.id })}
        >
          Resume
        </button>
      )}
    </section>
  );
}

function outlook(game: Game, leftMs: number): string {
  if (isPractice(game)) {
    return `It won't go on by itself. With no move in ${wait(Math.max(1, leftMs))}, it is called off.`;
  }
  const resumption = `It goes on by itself in ${minutesAndSeconds(leftMs)}.`;
  if (game.pause?.seat !== game.view.seat) return resumption;
  return `${resumption} You have ${counted(game.pausesLeft ?? 0, "pause")} left.`;
}
