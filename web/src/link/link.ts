import { signal } from "@preact/signals";
import {
  type ClientFrame,
  CloseCode,
  type Hello,
  type ServerFrame,
  SILENCE_MEANS_DEAD_MS,
} from "../api/generated";
import { backoffMs } from "./backoff";

export interface Listener {
  hello(): Hello;
  onFrame(frame: ServerFrame): void;
  onSignedOut(): void;
  onBanned(): void;
}

/** One WebSocket that replaces itself whenever it closes or falls silent. */
export class Link {
  readonly state = signal<"connecting" | "up" | "down">("connecting");
  private listener?: Listener;
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private silenceMs = SILENCE_MEANS_DEAD_MS;

  constructor(private readonly dial: () => WebSocket) {}

  open(listener: Listener) {
    this.listener = listener;
    this.connect();
  }

  /** Until `open` or `reconnect`. */
  close() {
    this.hangUp();
    this.state.value = "connecting";
  }

  /** A frame sent while the link is down is dropped: its sender knows whether to repeat it. */
  send(frame: ClientFrame) {
    if (this.state.peek() === "up") this.socket?.send(JSON.stringify(frame));
  }

  /** Cuts short the wait for the next attempt. */
  retryNow() {
    if (this.state.peek() === "down" && !this.socket) this.connect();
  }

  reconnect() {
    this.hangUp();
    this.state.value = "down";
    this.after(backoffMs(this.failures++), () => this.connect());
  }

  private connect() {
    const socket = this.dial();
    this.socket = socket;
    this.silenceMs = SILENCE_MEANS_DEAD_MS;
    socket.onopen = () => socket.send(JSON.stringify(this.listener?.hello()));
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code !== CloseCode.SIGNED_OUT && code !== CloseCode.BANNED) return this.reconnect();
      this.close();
      if (code === CloseCode.SIGNED_OUT) this.listener?.onSignedOut();
      else this.listener?.onBanned();
    };
    this.after(SILENCE_MEANS_DEAD_MS, () => this.reconnect());
  }

  private hear(frame: ServerFrame) {
    if (frame.type === "welcome") {
      this.failures = 0;
      this.silenceMs = frame.silence_ms ?? SILENCE_MEANS_DEAD_MS;
      this.state.value = "up";
    }
    this.after(this.silenceMs, () => this.reconnect());
    this.listener?.onFrame(frame);
  }

  private hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    // On a dead link the closing handshake never ends, so nothing more is heard from this socket.
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(ms: number, action: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
