import { isDecided } from "@/shared/game/forfeits";
import type { Game } from "@/shared/game/reducer";

/** Tags for what is unusual about this game, shown to everyone throughout. */
export function GameTags({ game }: { game: Game }) {
  const winText = game.view.seat === null ? "Won by forfeit" : "You have won";
  return (
    <div class="game-tags">
      {isDecided(game) && <span class="tag won">{winText}</span>}
      {game.setup.hints && <span class="tag">Hints allowed</span>}
    </div>
  );
}
