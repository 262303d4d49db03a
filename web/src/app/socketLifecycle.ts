import { computed } from "@preact/signals";
import { unauthorizedCount } from "@/shared/api/client";
import { pageIsVisible } from "@/shared/device/pageVisibility";
import { clearGame } from "@/shared/live-game/store";
import {
  checkSession,
  isBanned,
  isSignedOut,
  markBanned,
  me,
  sessionSync,
} from "@/shared/session/session";
import { socket } from "@/shared/socket/socket";
import { helloFrame, onFrame } from "./frameHandlers";

const playerId = computed(() =>
  isSignedOut.value || isBanned.value ? undefined : me.value?.player.id,
);

let checksRunning = 0;

/** Keeps a socket open for whoever the player is, for as long as they have a session. */
export function stayConnected() {
  playerId.subscribe((id) => {
    socket.close();
    clearGame();
    if (id) socket.open({ hello: helloFrame, onFrame, onSignedOut, onBanned: markBanned });
  });
  sessionSync.onDoneElsewhere(recheckSession);
  pageIsVisible.subscribe((visible) => visible && isSignedOut.peek() && recheckSession());
  unauthorizedCount.value = 0;
  unauthorizedCount.subscribe((count) => {
    // A 401 that a check itself received must not start another check.
    if (count > 0 && checksRunning === 0 && playerId.peek()) void recheckSession();
  });
}

/** A password change closes the socket too, but leaves the browser with a new session. */
async function onSignedOut() {
  await recheckSession();
  if (playerId.value) socket.reconnect();
}

async function recheckSession() {
  checksRunning++;
  try {
    await checkSession();
  } finally {
    checksRunning--;
  }
}
