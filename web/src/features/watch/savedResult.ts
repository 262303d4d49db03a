import type { Over } from "@/shared/api/schema.generated";
import type { Game } from "@/shared/game/reducer";

const KEY = "spades.watched";

interface Ending {
  game: Game;
  over: Over;
}

/** Keeps the last watched game's result for a reload, as the server hides an ended private game. */
export class SavedResult {
  /** A function, because merely naming `sessionStorage` throws where it is blocked. */
  constructor(private readonly storage: () => Pick<Storage, "getItem" | "setItem">) {}

  save(ending: Ending, build: string) {
    try {
      this.storage().setItem(KEY, JSON.stringify({ ending, build }));
    } catch {
      // Where storage is blocked or full, the result lasts as long as it is on screen.
    }
  }

  /** Ignores what another build saved, since its shape may differ. */
  load(game: string, build: string): Ending | null {
    try {
      const saved = JSON.parse(this.storage().getItem(KEY) ?? "null");
      return saved?.build === build && saved.ending.game.id === game ? saved.ending : null;
    } catch {
      return null;
    }
  }
}

export const savedResult = new SavedResult(() => sessionStorage);
