import { signal } from "@preact/signals";
import { api } from "../api/api";
import type { Card, Hint } from "../api/generated";
import { cardName } from "../cards/cards";
import { comment } from "./announcing";
import type { Game } from "./following";

const lastHint = signal<(Hint & { game: string }) | null>(null);

export async function askForHint(game: Game) {
  const hint = await api.hint(game.id);
  lastHint.value = { ...hint, game: game.id };
  comment(`Hint: ${game.view.phase === "play" ? cardName(hint.action as Card) : hint.action}.`);
}

export function hintFor(game: Game): string | undefined {
  const hint = lastHint.value;
  return hint?.game === game.id && hint.turn === game.turn ? hint.action : undefined;
}
