import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { applyUpdate } from "@/shared/game/reducer";
import { game, update } from "@/shared/game/testBuilders";
import { AnimationQueue } from "./animationQueue";
import { animationStepsOf, catchUpDeadline, staticStep } from "./animationSteps";

const TAKING_A_TRICK = update(
  [
    { type: "card_played", seat: 0, card: "AS" },
    { type: "trick_won", seat: 0 },
    { type: "turn_began", seat: 0, phase: "play", drawn: null },
  ],
  ["2C"],
);
const steps = () => animationStepsOf(game(), TAKING_A_TRICK, 0, "normal");

function playing(withinMs: number) {
  const queue = new AnimationQueue(() => {});
  queue.jumpTo(staticStep(game()));
  queue.add(steps(), performance.now() + withinMs);
  return queue;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("only the last step of an update offers the turn", () => {
  expect(steps().map(({ moment, game }) => [moment, game.view.legal])).toEqual([
    ["trick", []],
    ["gather", []],
    [null, ["2C"]],
  ]);
});

test("the table may trail the clock by a little, and by nothing with animation off", () => {
  const after = applyUpdate(game(), TAKING_A_TRICK, 0);
  expect([catchUpDeadline(after, 0, "normal"), catchUpDeadline(after, 0, "off")]).toEqual([
    4200, 1200,
  ]);
});

test("with no clock there is time to see a trick, and a long clock lets the table trail no more", () => {
  const timed = applyUpdate(game(), TAKING_A_TRICK, 0);
  const lasting = (turn_seconds: number) => ({ ...timed, setup: { ...timed.setup, turn_seconds } });
  expect(catchUpDeadline({ ...lasting(0), clock: null }, 0, "normal")).toBe(7000);
  expect(catchUpDeadline(lasting(300), 0, "normal")).toBe(4200);
});

test("a finished trick stays for a second before it is gathered", () => {
  const queue = playing(5000);
  vi.advanceTimersByTime(1000);
  expect(queue.current.value?.moment).toBe("trick");
  vi.advanceTimersByTime(100);
  expect(queue.current.value?.moment).toBe("gather");
});

test("a burst of updates is hurried through by the deadline", () => {
  const queue = playing(2000);
  for (let more = 0; more < 5; more++) queue.add(steps(), performance.now() + 2000);
  const last = staticStep(game());
  queue.add([last], performance.now() + 2000);
  vi.advanceTimersByTime(1500);
  expect(queue.current.value).not.toBe(last);
  vi.advanceTimersByTime(510);
  expect(queue.current.value).toBe(last);
});

test("catching up shows the newest step at once", () => {
  const queue = playing(5000);
  queue.catchUp();
  expect(queue.current.value?.game.view.legal).toEqual(["2C"]);
});

test("a fresh view drops the steps that were waiting", () => {
  const queue = playing(5000);
  const fresh = staticStep(game());
  queue.jumpTo(fresh);
  vi.runAllTimers();
  expect(queue.current.value).toBe(fresh);
});

test("a step that waits stays, past any deadline, until the player moves on", () => {
  const queue = new AnimationQueue(() => {});
  const all = steps().map((step) => ({ ...step, waits: step.moment === "trick" }));
  queue.add(all, performance.now());
  vi.advanceTimersByTime(60_000);
  expect(queue.current.value?.moment).toBe("trick");
  queue.skip();
  expect(queue.current.value?.moment).toBe("gather");
});
