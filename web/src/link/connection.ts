import { signal } from "@preact/signals";
import { Link } from "./link";

const LONGEST_WAIT_MS = 5000;

export const link = new Link(
  () => new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/ws`),
);

/** What invites start with: the operator's public address, if there is one. */
export const baseUrl = signal(location.origin);

/** The server seats only connected players, and a tap can beat the first `welcome`. */
export function whenConnected(): Promise<void> {
  if (link.state.peek() === "up") return Promise.resolve();
  return new Promise((resolve) => {
    const stop = link.state.subscribe((state) => state === "up" && finish());
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    function finish() {
      stop();
      clearTimeout(timer);
      resolve();
    }
  });
}
