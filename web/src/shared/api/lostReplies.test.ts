import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "./client";
import { untilAnswered } from "./lostReplies";

const failure = (status: number, code: string) => new ApiError(status, { code, message: code });

/** The result or the error's message, for a call that fails in these ways in turn. */
async function outcome(failures: ApiError[], findResult: () => Promise<string>) {
  const call = () => Promise.reject(failures.length > 1 ? failures.shift() : failures[0]);
  const ended = untilAnswered(call, ["made"], findResult).catch((error) => error.message);
  await vi.runAllTimersAsync();
  return ended;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a refusal means that the change was made only after a lost reply", async () => {
  const find = async () => "found";
  expect(await outcome([failure(409, "made")], find)).toBe("made");
  expect(await outcome([failure(0, "lost"), failure(409, "made")], find)).toBe("found");
});

test("if the change turns out not to have been made, the first refusal is the answer", async () => {
  const find = () => Promise.reject(failure(403, "other"));
  expect(await outcome([failure(0, "lost"), failure(409, "made")], find)).toBe("made");
});

test("it gives up and says so, and the player's own retry then finds out", async () => {
  const find = async () => "found";
  expect(await outcome([failure(0, "lost")], find)).toMatch(/may or may not/);
  expect(await outcome([failure(409, "made")], find)).toBe("found");
});
