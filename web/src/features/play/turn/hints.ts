import { signal } from "@preact/signals";
import { api } from "@/shared/api/client";
import type { Card, Hint } from "@/shared/api/schema.generated";
import { cardName } from "@/shared/cards/cards";
import type { Game } from "@/shared/game/reducer";
import { announce } from "@/shared/live-game/soundsAndAnnouncements";

const lastHint = signal<(Hint & { position: string }) | null>(null);

const positionOf = ({ id, takenBack }: Game, turn: number) => `${id} ${takenBack} ${turn}`;

export async function askForHint(game: Game) {
  const hint = await api.post("/games/{game_id}/hint", { params: { path: { game_id: game.id } } });
  lastHint.value = { ...hint, position: positionOf(game, hint.turn) };
  announce(hintText(game, hint));
}

export function hintFor(game: Game): Hint | undefined {
  return lastHint.value?.position === positionOf(game, game.turn) ? lastHint.value : undefined;
}

/** With its reason, or else with the bot's figure. */
export function hintText({ view }: Game, { action, reason, win_chance }: Hint): string {
  const what = ["play", "pass"].includes(view.phase) ? cardName(action as Card) : action;
  const figure =
    typeof win_chance === "number" &&
    `The expert bot then gives you a ${Math.round(win_chance * 100)}% chance of winning the game.`;
  return `Hint: ${what}. ${reason ?? (figure || "")}`;
}
