import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PATIENCE_MS } from "../api/http";
import { SessionChanges } from "./sessionChanges";

function twoTabsAndAChange() {
  const hearing = { postMessage() {}, onmessage: (_: { data: unknown }) => {} };
  const telling = { postMessage: (data: unknown) => hearing.onmessage({ data }), onmessage: null };
  const [own, other] = [new SessionChanges(telling), new SessionChanges(hearing)];
  let reply = () => {};
  void own.make(() => new Promise<void>((resolve) => (reply = resolve)));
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
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(settled).toEqual(["other"]);
});
