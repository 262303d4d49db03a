import { isLegal, SEATS } from "./rules.mjs";

const ANSWER_TIMEOUT_MS = 10_000;

/** Four clients. Each has `play(card)`, and its `view` of the game once it has been sent one. */
export class Table {
  players = [];
  #waiting;
  #failure;

  /** Plays a legal card, and resolves when the last of the four has the move. */
  async move() {
    const { turn, moves } = this.players[0].view;
    const player = this.players[turn];
    const { hand } = player.view.seats[turn];
    const card = hand.find((held) => isLegal(player.view, hand, held));
    player.play(card);
    await this.untilAllSee((view) => view.moves === moves + 1 && view.trick.at(-1) === card);
  }

  untilDealt() {
    return this.untilAllSee((view, seat) => view.seats[seat]?.hand?.length > 0);
  }

  async untilAllSee(condition) {
    const timeout = setTimeout(
      () => this.fail(new Error(`No update within ${ANSWER_TIMEOUT_MS} ms.`)),
      ANSWER_TIMEOUT_MS,
    );
    this.#waiting = { condition, ...Promise.withResolvers() };
    this.changed();
    try {
      await this.#waiting.promise;
    } finally {
      clearTimeout(timeout);
      this.#waiting = undefined;
    }
  }

  changed() {
    if (!this.#waiting) return;
    const { condition, resolve, reject } = this.#waiting;
    if (this.#failure) reject(this.#failure);
    else if (this.players.every(({ view }, seat) => view && condition(view, seat))) resolve();
  }

  fail(error) {
    this.#failure ??= error;
    this.changed();
  }

  showsAnothersHand() {
    return this.players.some(({ view, initialView }, own) =>
      [view, initialView].some((seen) =>
        SEATS.some((seat) => seat !== own && seen?.seats[seat]?.hand?.length > 0),
      ),
    );
  }
}
