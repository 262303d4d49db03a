import { PATIENCE_MS } from "../api/http";

type Stage = "begun" | "done";

/**
 * The calls that replace the cookie, in this tab or another.
 *
 * The old session's sockets can close before the reply brings the new cookie, so until the call is
 * done, a refusal does not mean that the player is signed out.
 */
export class SessionChanges {
  private own: Promise<unknown> = Promise.resolve();
  private elsewhere: Promise<unknown> = Promise.resolve();
  private finishElsewhere = () => {};
  private listener = () => {};

  constructor(private readonly tabs: Pick<BroadcastChannel, "postMessage" | "onmessage"> | null) {
    if (tabs) tabs.onmessage = ({ data }) => this.hear(data);
  }

  async make(change: () => Promise<unknown>) {
    this.tell("begun");
    const making = change();
    this.own = Promise.allSettled([this.own, making]);
    try {
      await making;
    } finally {
      this.tell("done");
    }
  }

  async settled() {
    await Promise.all([this.own, this.elsewhere]);
  }

  onDoneElsewhere(listener: () => void) {
    this.listener = listener;
  }

  private tell(stage: Stage) {
    this.tabs?.postMessage(stage);
  }

  private hear(stage: Stage) {
    if (stage === "done") {
      this.finishElsewhere();
      return this.listener();
    }
    this.elsewhere = new Promise<void>((resolve) => {
      this.finishElsewhere = resolve;
      // The other tab may be closed before it is done.
      setTimeout(resolve, PATIENCE_MS);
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
