import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { backoffMs } from "./backoff";
import { ReconnectingSocket } from "./reconnectingSocket";

class FakeSocket {
  sent: unknown[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  send = (text: string) => this.sent.push(JSON.parse(text));
  close = () => {};
  say = (type: string) => this.onmessage?.({ data: JSON.stringify({ type }) });
}

function welcomed() {
  const first = new FakeSocket();
  const createSocket = vi.fn(() => new FakeSocket()).mockReturnValueOnce(first);
  const socket = new ReconnectingSocket(createSocket as unknown as () => WebSocket);
  const listener = {
    hello: () => ({ type: "hello", token: "t" }) as const,
    onFrame: vi.fn(),
    onSignedOut: vi.fn(),
    onBanned: vi.fn(),
  };
  socket.open(listener);
  first.onopen?.();
  first.say("welcome");
  return { socket, first, createSocket, listener };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("hello is the first frame, and the welcome brings the socket up", () => {
  const { socket, first } = welcomed();
  expect(first.sent).toEqual([{ type: "hello", token: "t" }]);
  expect(socket.state.value).toBe("up");
});

test("five seconds of silence replace the socket, and a heartbeat puts that off", () => {
  const { socket, first, createSocket } = welcomed();
  vi.advanceTimersByTime(4000);
  first.say("heartbeat");
  vi.advanceTimersByTime(4999);
  expect(socket.state.value).toBe("up");
  vi.advanceTimersByTime(401);
  expect(socket.state.value).toBe("down");
  expect(createSocket).toHaveBeenCalledTimes(2);
});

test("a welcome can ask for a shorter silence", () => {
  const { socket, first } = welcomed();
  first.onmessage?.({ data: JSON.stringify({ type: "welcome", silence_ms: 3000 }) });
  vi.advanceTimersByTime(2999);
  expect(socket.state.value).toBe("up");
  vi.advanceTimersByTime(1);
  expect(socket.state.value).toBe("down");
});

test("a socket that was given up is heard no more", () => {
  const { first, listener } = welcomed();
  vi.advanceTimersByTime(5000);
  first.say("update");
  expect(listener.onFrame).toHaveBeenCalledTimes(1);
});

test.each([
  [4401, "onSignedOut"],
  [4403, "onBanned"],
] as const)("after close code %i the player is not reconnected", (code, told) => {
  const { first, createSocket, listener } = welcomed();
  first.onclose?.({ code });
  vi.advanceTimersByTime(60_000);
  expect(listener[told]).toHaveBeenCalledOnce();
  expect(createSocket).toHaveBeenCalledOnce();
});

test("a frame is reported lost if the link fails before the server is heard from again", () => {
  const { socket, first } = welcomed();
  const [heard, unheard, unsent] = [vi.fn(), vi.fn(), vi.fn()];
  socket.send({ type: "back", game: "g" }, heard);
  first.say("heartbeat");
  socket.send({ type: "back", game: "g" }, unheard);
  vi.advanceTimersByTime(5000);
  socket.send({ type: "back", game: "g" }, unsent);
  expect([heard, unheard, unsent].map(({ mock }) => mock.calls.length)).toEqual([0, 1, 1]);
});

test("waits double up to a limit, and half of each is left to chance", () => {
  expect([0, 1, 2, 50].map((failures) => backoffMs(failures, () => 1))).toEqual([
    400, 800, 1600, 4000,
  ]);
  expect(backoffMs(50, () => 0)).toBe(2000);
});
