import { signal } from "@preact/signals";
import type { ClientFrame } from "@/shared/api/schema.generated";
import { notify } from "@/shared/ui/notify";
import { ReconnectingSocket } from "./reconnectingSocket";

const LONGEST_WAIT_MS = 5000;

export const socket = new ReconnectingSocket(
  () => new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/ws`),
);

/** Sends what the player has asked for, and tells them if it may not have arrived. */
export function sendOrWarn(frame: ClientFrame, what: string) {
  socket.send(frame, () => notify(`The connection is down, so ${what}.`));
}

/** The origin for invite links: the operator's public address, if there is one. */
export const baseUrl = signal(location.origin);

/** Waits up to 5 s for the socket, because the server seats only connected players. */
export function whenConnected(): Promise<void> {
  if (socket.state.peek() === "up") return Promise.resolve();
  return new Promise((resolve) => {
    const stop = socket.state.subscribe((state) => state === "up" && finish());
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    function finish() {
      stop();
      clearTimeout(timer);
      resolve();
    }
  });
}
