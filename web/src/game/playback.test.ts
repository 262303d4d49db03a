import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { follow } from "./following";
import { Playback } from "./playback";
import { game, update } from "./positions";
import { scenesOf, showBy, still } from "./scenes";

const TAKING_A_TRICK = update(
  [
    { type: "card_played", seat: 0, card: "AS" },
    { type: "trick_won", seat: 0 },
    { type: "turn_began", seat: 0, phase: "play", drawn: null },
  ],
  ["2C"],
);
const scenes = () => scenesOf(game(), TAKING_A_TRICK, 0, "normal");

function playing(withinMs: number) {
  const playback = new Playback(() => {});
  playback.cutTo(still(game()));
  playback.add(scenes(), performance.now() + withinMs);
  return playback;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("only the last scene of an update offers the turn", () => {
  expect(scenes().map(({ moment, game }) => [moment, game.view.legal])).toEqual([
    ["trick", []],
    ["gather", []],
    [null, ["2C"]],
  ]);
});

test("the table may trail the clock by a little, and by nothing with animation off", () => {
  const after = follow(game(), TAKING_A_TRICK, 0);
  expect([showBy(after, 0, "normal"), showBy(after, 0, "off")]).toEqual([4200, 1200]);
});

test("with no clock there is time to see a trick, and a long clock lets the table trail no more", () => {
  const timed = follow(game(), TAKING_A_TRICK, 0);
  const lasting = (turn_seconds: number) => ({ ...timed, setup: { ...timed.setup, turn_seconds } });
  expect(showBy({ ...lasting(0), clock: null }, 0, "normal")).toBe(7000);
  expect(showBy(lasting(300), 0, "normal")).toBe(4200);
});

test("a finished trick stays for a second before it is gathered", () => {
  const playback = playing(5000);
  vi.advanceTimersByTime(1000);
  expect(playback.scene.value?.moment).toBe("trick");
  vi.advanceTimersByTime(100);
  expect(playback.scene.value?.moment).toBe("gather");
});

test("a burst of updates is hurried through by the deadline", () => {
  const playback = playing(2000);
  for (let more = 0; more < 5; more++) playback.add(scenes(), performance.now() + 2000);
  const last = still(game());
  playback.add([last], performance.now() + 2000);
  vi.advanceTimersByTime(1500);
  expect(playback.scene.value).not.toBe(last);
  vi.advanceTimersByTime(510);
  expect(playback.scene.value).toBe(last);
});

test("catching up shows the newest scene at once", () => {
  const playback = playing(5000);
  playback.catchUp();
  expect(playback.scene.value?.game.view.legal).toEqual(["2C"]);
});

test("a fresh view drops the scenes that were waiting", () => {
  const playback = playing(5000);
  const fresh = still(game());
  playback.cutTo(fresh);
  vi.runAllTimers();
  expect(playback.scene.value).toBe(fresh);
});
