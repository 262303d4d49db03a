import type { Game } from "./following";
import { isDecided } from "./forfeits";

/** What is unusual about this game, for everyone at the table to see throughout. */
export function Notes({ game }: { game: Game }) {
  const verdict = game.view.seat === null ? "Won by forfeit" : "You have won";
  return (
    <div class="room-notes">
      {isDecided(game) && <span class="tag won">{verdict}</span>}
      {game.setup.hints && <span class="tag">Hints allowed</span>}
    </div>
  );
}
