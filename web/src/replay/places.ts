import { isStop, type Step } from "./steps";

/** A moment of a replay: a hand and a step in it, both counted from 0. */
export interface Place {
  hand: number;
  step: number;
}

/** The replay's address at a place. `at=2.17` is the second hand after 17 decisions. */
export function pathTo(path: string, { hand, step }: Place): string {
  if (hand === 0 && step === 0) return path;
  return `${path}${path.includes("?") ? "&" : "?"}at=${hand + 1}.${step}`;
}

/** The start, if `at` names no moment of this game. */
export function placeNamed(at: string | null, hands: Step[][]): Place {
  const [number = 0, step = 0] = (at ?? "").split(".").map(Number);
  return hands[number - 1]?.[step] ? { hand: number - 1, step } : { hand: 0, step: 0 };
}

export type Stride = "card" | "trick" | "hand" | "game";

/** One stride forwards or back. It is `from` itself at either end of the game. */
export function moved(hands: Step[][], from: Place, stride: Stride, way: 1 | -1): Place {
  const all = hands.flatMap((steps, hand) => steps.map((at, step) => ({ hand, step, at })));
  const here = all.findIndex(({ hand, step }) => hand === from.hand && step === from.step);
  const ahead = way === 1 ? all.slice(here + 1) : all.slice(0, here).reverse();
  const isFarEnough = ({ at }: { at: Step }) =>
    ({ card: true, trick: isStop(at), hand: at.kind === "start", game: false })[stride];
  const found = ahead.find(isFarEnough) ?? ahead.at(-1);
  return found ? { hand: found.hand, step: found.step } : from;
}
