import type { Game } from "./following";
import { isDecided } from "./forfeits";
import { hasWon } from "./store";

/** What is unusual about this game, for everyone at the table to see throughout. */
export function Notes({ game, onEnd }: { game: Game; onEnd(): void }) {
  return (
    <div class="room-notes">
      {game.setup.hints && <span class="tag">Hints allowed</span>}
      {game.view.seat === null && isDecided(game) && <span class="tag">Won by forfeit</span>}
      {hasWon.value && (
        <button type="button" class="button gold small" onClick={onEnd}>
          You've won.
          <br />
          Finish now
        </button>
      )}
    </div>
  );
}
