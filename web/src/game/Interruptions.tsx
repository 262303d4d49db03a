import { link } from "../link/connection";
import { useFocusOn } from "../ui/focus";
import { useNow } from "../ui/useNow";
import { minutesAndSeconds } from "../words/numbers";
import type { Game } from "./following";
import { comeBack } from "./moves";
import { nameOf } from "./sides";

export function Away() {
  const panel = useFocusOn<HTMLElement>(true);
  return (
    <section ref={panel} class="decision interruption" aria-label="You are away">
      <h2>You're away</h2>
      <p>Your cards are played for you until you touch the table.</p>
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
      <p>It goes on by itself in {minutesAndSeconds(pause.endsAt - now)}.</p>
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
