import { isStop, type ReplayStep } from "./replaySteps";

/** A hand and a step in it, both counted from 0. */
export interface ReplayPosition {
  hand: number;
  step: number;
}

/** Reads the URL's `at`. Returns the start if that is no position in this game. */
export function parsePosition(at: string | null, hands: ReplayStep[][]): ReplayPosition {
  const [number = 0, step = 0] = (at ?? "").split(".").map(Number);
  return hands[number - 1]?.[step] ? { hand: number - 1, step } : { hand: 0, step: 0 };
}

export type MoveUnit = "card" | "trick" | "hand" | "game";

/** Moves one unit forwards or back. At either end of the game, it returns `from` itself. */
export function movePosition(
  hands: ReplayStep[][],
  from: ReplayPosition,
  unit: MoveUnit,
  direction: 1 | -1,
): ReplayPosition {
  const all = hands.flatMap((steps, hand) => steps.map((at, step) => ({ hand, step, at })));
  const here = all.findIndex(({ hand, step }) => hand === from.hand && step === from.step);
  const ahead = direction === 1 ? all.slice(here + 1) : all.slice(0, here).reverse();
  const isFarEnough = ({ at }: { at: ReplayStep }) =>
    ({ card: true, trick: isStop(at), hand: at.kind === "start", game: false })[unit];
  const found = ahead.find(isFarEnough) ?? ahead.at(-1);
  return found ? { hand: found.hand, step: found.step } : from;
}
