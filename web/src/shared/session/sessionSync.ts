import { REQUEST_TIMEOUT_MS } from "@/shared/api/client";

type Stage = "begun" | "done";

/**
 * Tracks the calls that replace the session cookie, in this tab and the others.
 *
 * The old session's sockets can close before the reply brings the new cookie, so until the call is
 * done, a 401 does not mean that the player is signed out.
 */
export class SessionSync {
  private own: Promise<unknown> = Promise.resolve();
  private elsewhere: Promise<unknown> = Promise.resolve();
  private finishElsewhere = () => {};
  private listener = () => {};

  constructor(private readonly tabs: Pick<BroadcastChannel, "postMessage" | "onmessage"> | null) {
    if (tabs) tabs.onmessage = ({ data }) => this.onMessage(data);
  }

  async run(change: () => Promise<unknown>) {
    this.broadcast("begun");
    const running = change();
    this.own = Promise.allSettled([this.own, running]);
    try {
      await running;
    } finally {
      this.broadcast("done");
    }
  }

  async settled() {
    await Promise.all([this.own, this.elsewhere]);
  }

  onDoneElsewhere(listener: () => void) {
    this.listener = listener;
  }

  private broadcast(stage: Stage) {
    this.tabs?.postMessage(stage);
  }

  private onMessage(stage: Stage) {
    if (stage === "done") {
      this.finishElsewhere();
      return this.listener();
    }
    this.elsewhere = new Promise<void>((resolve) => {
      this.finishElsewhere = resolve;
      // The other tab may be closed before it is done.
      setTimeout(resolve, REQUEST_TIMEOUT_MS);
    });
  }
}

export function channelToOtherTabs(): BroadcastChannel | null {
  try {
    return new BroadcastChannel("spades.session");
  } catch {
    // Firefox refuses one where cookies are blocked, and then tabs share no session.
    return null;
  }
}
