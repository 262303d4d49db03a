import type { Over } from "../api/generated";
import type { Game } from "../game/following";

const KEY = "spades.watched";

interface Ending {
  game: Game;
  over: Over;
}

/** How the game that this tab last watched ended. The server shows a private one only live. */
export class Keepsake {
  /** A function, because merely naming `sessionStorage` throws where it is blocked. */
  constructor(private readonly shelf: () => Pick<Storage, "getItem" | "setItem">) {}

  keep(ending: Ending, build: string) {
    try {
      this.shelf().setItem(KEY, JSON.stringify({ ending, build }));
    } catch {
      // Where storage is blocked or full, the result lasts as long as it is on screen.
    }
  }

  /** What another build kept may have another shape. */
  recall(game: string, build: string): Ending | null {
    try {
      const kept = JSON.parse(this.shelf().getItem(KEY) ?? "null");
      return kept?.build === build && kept.ending.game.id === game ? kept.ending : null;
    } catch {
      return null;
    }
  }
}

export const keepsake = new Keepsake(() => sessionStorage);
