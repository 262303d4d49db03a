import { signal } from "@preact/signals";
import { CloseCode, SILENCE_MEANS_DEAD_MS } from "@/shared/api/constants.generated";
import type { ClientFrame, Hello, ServerFrame } from "@/shared/api/schema.generated";
import { backoffMs } from "./backoff";

export interface Listener {
  hello(): Hello;
  onFrame(frame: ServerFrame): void;
  onSignedOut(): void;
  onBanned(): void;
}

/** One WebSocket that replaces itself whenever it closes or falls silent. */
export class ReconnectingSocket {
  readonly state = signal<"connecting" | "up" | "down">("connecting");
  private listener?: Listener;
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private inDoubt: (() => void)[] = [];
  private silenceMs = SILENCE_MEANS_DEAD_MS;

  constructor(private readonly createSocket: () => WebSocket) {}

  open(listener: Listener) {
    this.listener = listener;
    this.connect();
  }

  /** The socket stays closed until `open` or `reconnect` is called. */
  close() {
    this.disconnect();
    this.state.value = "connecting";
  }

  /** Calls `onLost` if the socket is down, or goes down before the server is next heard from. */
  send(frame: ClientFrame, onLost?: () => void) {
    if (this.state.peek() !== "up") return onLost?.();
    this.socket?.send(JSON.stringify(frame));
    if (onLost) this.inDoubt.push(onLost);
  }

  /** Cuts short the wait for the next attempt. */
  retryNow() {
    if (this.state.peek() === "down" && !this.socket) this.connect();
  }

  reconnect() {
    this.disconnect();
    this.state.value = "down";
    for (const onLost of this.inDoubt.splice(0)) onLost();
    this.setTimer(backoffMs(this.failures++), () => this.connect());
  }

  private connect() {
    const socket = this.createSocket();
    this.socket = socket;
    this.silenceMs = SILENCE_MEANS_DEAD_MS;
    socket.onopen = () => socket.send(JSON.stringify(this.listener?.hello()));
    socket.onmessage = ({ data }) => this.onMessage(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code !== CloseCode.SIGNED_OUT && code !== CloseCode.BANNED) return this.reconnect();
      this.close();
      if (code === CloseCode.SIGNED_OUT) this.listener?.onSignedOut();
      else this.listener?.onBanned();
    };
    this.setTimer(SILENCE_MEANS_DEAD_MS, () => this.reconnect());
  }

  private onMessage(frame: ServerFrame) {
    this.inDoubt = [];
    if (frame.type === "welcome") {
      this.failures = 0;
      this.silenceMs = frame.silence_ms ?? SILENCE_MEANS_DEAD_MS;
      this.state.value = "up";
    }
    this.setTimer(this.silenceMs, () => this.reconnect());
    this.listener?.onFrame(frame);
  }

  private disconnect() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    // On a dead connection the closing handshake never ends, so the handlers are removed now.
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private setTimer(ms: number, action: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
