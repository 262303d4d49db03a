import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { REQUEST_TIMEOUT_MS } from "@/shared/api/client";
import { SessionSync } from "./sessionSync";

function twoTabsAndAChange() {
  const receiver = { postMessage() {}, onmessage: (_: { data: unknown }) => {} };
  const sender = { postMessage: (data: unknown) => receiver.onmessage({ data }), onmessage: null };
  const [own, other] = [new SessionSync(sender), new SessionSync(receiver)];
  let reply = () => {};
  void own.run(() => new Promise<void>((resolve) => (reply = resolve)));
  const settled: string[] = [];
  void own.settled().then(() => settled.push("own"));
  void other.settled().then(() => settled.push("other"));
  return { reply, settled };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("both tabs wait for the reply that brings the new cookie", async () => {
  const { reply, settled } = twoTabsAndAChange();
  await vi.advanceTimersByTimeAsync(5000);
  expect(settled).toEqual([]);
  reply();
  await vi.advanceTimersByTimeAsync(0);
  expect(settled.sort()).toEqual(["other", "own"]);
});

test("a tab that is closed in mid-change does not hold the others up for ever", async () => {
  const { settled } = twoTabsAndAChange();
  await vi.advanceTimersByTimeAsync(REQUEST_TIMEOUT_MS);
  expect(settled).toEqual(["other"]);
});
