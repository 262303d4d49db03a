import type { Game } from "./reducer";
import { sidesOf } from "./sides";

/** The sides that can still win, each with only its seats that did not forfeit. */
function remainingSides({ view, seats }: Game) {
  return sidesOf(view, seats)
    .map((side) => ({ ...side, seats: side.seats.filter((seat) => !seats[seat]?.forfeited) }))
    .filter((side) => side.seats.length > 0);
}

/** Whether only one side is left, which has then won whatever the score. */
export const isDecided = (game: Game) => remainingSides(game).length === 1;

/** Who wins if the game ends now. `view.winners` goes by the score alone. */
export function leadersOf(game: Game): number[] {
  const sides = remainingSides(game);
  const scoreOf = (index: number) => game.view.standing.scores[index] ?? 0;
  const best = Math.max(...sides.map(({ index }) => scoreOf(index)));
  return sides.flatMap(({ index, seats }) => (scoreOf(index) === best ? seats : []));
}

export function hasPartnerLeft({ view, seats }: Game): boolean {
  const [own] = sidesOf(view, seats);
  return !!own?.seats.some((seat) => seat !== view.seat && seats[seat]?.forfeited);
}

export const opponentsLeftText = ({ view: { rules } }: Game) =>
  rules.players === 2 ? "Your opponent has left" : "Your opponents have all left";
