import { bytesToHex } from "@noble/hashes/utils.js";
import type { Sighting } from "./sightings";

const GAMES_KEPT = 8;
const CONTRIBUTION_BYTES = 16;
const INDEX = "spades.seen";

type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** What this browser saw of its last few games. Tabs and reloads share it through storage. */
export class Witness {
  private game?: string;
  /** Each sighting as a line of JSON, so that equal ones are one. */
  private lines = new Set<string>();

  /** A function, because merely naming `localStorage` throws where it is blocked. */
  constructor(private readonly shelf: () => Shelf) {}

  note(game: string, sightings: Sighting[]) {
    const lines = this.recall(game);
    const known = lines.size;
    for (const sighting of sightings) lines.add(JSON.stringify(sighting));
    if (lines.size > known) this.store(game);
  }

  of(game: string): Sighting[] {
    return [...this.recall(game)].map((line) => JSON.parse(line));
  }

  /** Drawn once for a game, since only a seat's first contribution counts. */
  randomnessFor(game: string): string {
    const sent = this.of(game).find((sighting) => sighting[0] === "sent");
    if (sent) return sent[1];
    const randomness = bytesToHex(crypto.getRandomValues(new Uint8Array(CONTRIBUTION_BYTES)));
    this.note(game, [["sent", randomness]]);
    return randomness;
  }

  private recall(game: string): Set<string> {
    if (game !== this.game) this.lines = new Set();
    this.game = game;
    for (const line of this.read(`${INDEX}.${game}`)) this.lines.add(line);
    return this.lines;
  }

  private read(key: string): string[] {
    try {
      return this.shelf().getItem(key)?.split("\n") ?? [];
    } catch {
      return [];
    }
  }

  private store(game: string) {
    const games = [game, ...this.read(INDEX).filter((other) => other !== game)];
    try {
      for (const old of games.splice(GAMES_KEPT)) this.shelf().removeItem(`${INDEX}.${old}`);
      this.shelf().setItem(INDEX, games.join("\n"));
      this.shelf().setItem(`${INDEX}.${game}`, [...this.lines].join("\n"));
    } catch {
      // Where storage is blocked or full, the sightings last as long as the page.
    }
  }
}

export const witness = new Witness(() => localStorage);
