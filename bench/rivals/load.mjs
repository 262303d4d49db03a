import { setTimeout as sleep } from "node:timers/promises";
import { Table } from "./table.mjs";

const SEATING_AT_ONCE = 10;

/** Keeps tables playing on one server. A table stops at its first error. */
export class Load {
  tables = [];
  errors = [];
  latenciesMs = [];
  #playing = [];
  #stopped = false;

  constructor(clients, url, thinkMs) {
    this.clients = clients;
    this.url = url;
    this.thinkMs = thinkMs;
  }

  async seat(tableCount) {
    const seatInTurn = async () => {
      while (this.tables.length < tableCount) {
        const table = new Table();
        this.tables.push(table);
        await this.clients.seatPlayers(this.url, table);
      }
    };
    await Promise.all(Array.from({ length: SEATING_AT_ONCE }, seatInTurn));
  }

  start() {
    this.#playing = this.tables.map((table) =>
      this.#play(table).catch((error) => this.errors.push(error)),
    );
  }

  /** Returns the latency of each move that has reached all four since the last call. */
  takeLatenciesMs() {
    return this.latenciesMs.splice(0);
  }

  /** Waits for the moves under way, so that one that never arrives counts as an error. */
  async stop() {
    this.#stopped = true;
    await Promise.all(this.#playing);
  }

  async #play(table) {
    // Out of step from the start, or the tables would move in waves.
    await sleep(this.thinkMs * Math.random());
    while (!this.#stopped) {
      const thinkMs = this.thinkMs * (0.5 + Math.random());
      const thoughtUntilMs = performance.now() + thinkMs;
      if (thinkMs > 0) await sleep(thinkMs);
      // A timer that fires late counts against the move; one that fires early earns it nothing.
      const dueMs = Math.min(thoughtUntilMs, performance.now());
      await table.move();
      this.latenciesMs.push(performance.now() - dueMs);
      await this.clients.afterMove?.(this.url, table);
    }
  }
}
