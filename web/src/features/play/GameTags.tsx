import { isDecided } from "@/shared/game/forfeits";
import type { Game } from "@/shared/game/reducer";
import { hasHouseRules } from "@/shared/rules/ruleOptions";

/** Tags for what is unusual about this game, shown to everyone throughout. */
export function GameTags({ game, onRules }: { game: Game; onRules(): void }) {
  const winText = game.view.seat === null ? "Won by forfeit" : "You have won";
  return (
    <div class="game-tags">
      {isDecided(game) && <span class="tag won">{winText}</span>}
      {(hasHouseRules(game.view.rules) || game.view.rules.players === 3) && (
        <button type="button" class="tag rules-tag" onClick={onRules}>
          House rules
        </button>
      )}
      {!!game.takenBack && <span class="tag">Played with take-backs</span>}
      {game.setup.hints && <span class="tag">Hints allowed</span>}
    </div>
  );
}
