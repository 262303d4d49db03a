import { bytesToHex } from "@noble/hashes/utils.js";
import type { Observation } from "./dealObservations";

const GAMES_KEPT = 8;
const CONTRIBUTION_BYTES = 16;
const INDEX = "spades.seen";

type KeyValueStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** What this browser saw of its last few games. Tabs and reloads share it through storage. */
export class ObservationStorage {
  private game?: string;
  /** Each observation as a line of JSON, so that the set drops duplicates. */
  private lines = new Set<string>();

  /** A function, because merely naming `localStorage` throws where it is blocked. */
  constructor(private readonly storage: () => KeyValueStorage) {}

  add(game: string, observations: Observation[]) {
    const lines = this.load(game);
    const known = lines.size;
    for (const observation of observations) lines.add(JSON.stringify(observation));
    if (lines.size > known) this.save(game);
  }

  of(game: string): Observation[] {
    return [...this.load(game)].map((line) => JSON.parse(line));
  }

  /** Drawn once for a game, since only a seat's first contribution counts. */
  randomnessFor(game: string): string {
    const sent = this.of(game).find((observation) => observation[0] === "sent");
    if (sent) return sent[1];
    const randomness = bytesToHex(crypto.getRandomValues(new Uint8Array(CONTRIBUTION_BYTES)));
    this.add(game, [["sent", randomness]]);
    return randomness;
  }

  private load(game: string): Set<string> {
    if (game !== this.game) this.lines = new Set();
    this.game = game;
    for (const line of this.read(`${INDEX}.${game}`)) this.lines.add(line);
    return this.lines;
  }

  private read(key: string): string[] {
    try {
      return this.storage().getItem(key)?.split("\n") ?? [];
    } catch {
      return [];
    }
  }

  private save(game: string) {
    const games = [game, ...this.read(INDEX).filter((other) => other !== game)];
    try {
      for (const old of games.splice(GAMES_KEPT)) this.storage().removeItem(`${INDEX}.${old}`);
      this.storage().setItem(INDEX, games.join("\n"));
      this.storage().setItem(`${INDEX}.${game}`, [...this.lines].join("\n"));
    } catch {
      // Where storage is blocked or full, the observations last as long as the page.
    }
  }
}

export const observationStorage = new ObservationStorage(() => localStorage);
