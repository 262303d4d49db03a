import { computed } from "@preact/signals";
import { signedOutReplies } from "../api/http";
import { pageIsVisible } from "../device/visibility";
import { forgetGame } from "../game/store";
import { link } from "../link/connection";
import { checkSession, hasEnded, isBanned, me, noteBan, sessionChanges } from "../player/session";
import { hello, onFrame } from "./frames";

const playerId = computed(() =>
  hasEnded.value || isBanned.value ? undefined : me.value?.player.id,
);

let checks = 0;

/** Keeps a socket open for whoever the player is, for as long as they have a session. */
export function stayConnected() {
  playerId.subscribe((id) => {
    link.close();
    forgetGame();
    if (id) link.open({ hello, onFrame, onSignedOut, onBanned: noteBan });
  });
  sessionChanges.onDoneElsewhere(check);
  pageIsVisible.subscribe((visible) => visible && hasEnded.peek() && check());
  signedOutReplies.value = 0;
  signedOutReplies.subscribe((count) => {
    // A check's own refusal calls for no other.
    if (count > 0 && checks === 0 && playerId.peek()) void check();
  });
}

/** A password change closes the socket too, and then the browser has a new session to go on with. */
async function onSignedOut() {
  await check();
  if (playerId.value) link.reconnect();
}

async function check() {
  checks++;
  try {
    await checkSession();
  } finally {
    checks--;
  }
}
