import { signal } from "@preact/signals";
import { api } from "@/shared/api/client";
import type { Card, Hint } from "@/shared/api/schema.generated";
import { cardName } from "@/shared/cards/cards";
import type { Game } from "@/shared/game/reducer";
import { announce } from "@/shared/live-game/soundsAndAnnouncements";

const lastHint = signal<(Hint & { game: string }) | null>(null);

export async function askForHint(game: Game) {
  const hint = await api.post("/games/{game_id}/hint", { params: { path: { game_id: game.id } } });
  lastHint.value = { ...hint, game: game.id };
  announce(
    `Hint: ${["play", "pass"].includes(game.view.phase) ? cardName(hint.action as Card) : hint.action}.`,
  );
}

export function hintFor(game: Game): string | undefined {
  const hint = lastHint.value;
  return hint?.game === game.id && hint.turn === game.turn ? hint.action : undefined;
}
