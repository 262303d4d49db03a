import { signal } from "@preact/signals";
import { ApiError, api, isUnauthorized } from "@/shared/api/client";
import type { Me, Session } from "@/shared/api/schema.generated";
import { token } from "@/shared/api/token";
import { forgetRemembered } from "@/shared/device/rememberedValues";
import { backoffMs } from "@/shared/socket/backoff";
import { adoptSession, findSession } from "./cookie";
import { removeLegacyToken } from "./legacyToken";
import { channelToOtherTabs, SessionSync } from "./sessionSync";

export const me = signal<Me | null>(null);
export const isBanned = signal(false);
/** The session is over, and the player has yet to choose between signing in and being a guest. */
export const isSignedOut = signal(false);
export const startupError = signal<string | null>(null);
export const sessionSync = new SessionSync(channelToOtherTabs());

let isReloading = false;

/** Finds out who the player is. Only a browser that has no session at all is made a guest. */
export async function startSession() {
  let isNew = false;
  await retryUntilAnswered(async () => {
    await sessionSync.settled();
    if (isNew || (await findSession()) !== "none") return;
    await sessionSync.run(async () => adoptSession(await api.post("/guests")));
    isNew = true;
  });
  if (!isBanned.value) await checkSession();
}

/** Asks whose session the browser has now. It changes no cookie, so it can't undo a sign-in. */
export async function checkSession() {
  await retryUntilAnswered(async () => {
    await sessionSync.settled();
    if (isReloading) return;
    const found = await fetchMe();
    if (found && me.value && found.player.id !== me.value.player.id) return reloadAt(location.href);
    me.value = found ?? me.value;
    isSignedOut.value = !found;
  });
}

/** Switches to the session that `begin` returns. If the cookie works, it reloads at `to`. */
export async function switchSession(begin: () => Promise<Session>, to: string) {
  if (isReloading) return "by_loading";
  await sessionSync.run(async () => {
    await adoptSession(await begin());
    if (!token.value) return reloadAt(to);
    // With no cookie, loading the page anew would lose the session.
    me.value = await api.get("/me");
    isSignedOut.value = false;
  });
  return isReloading ? "by_loading" : "in_place";
}

/** Ends the session by the player's own choice. The page starts again, with a new guest. */
export async function endSession(end: () => Promise<unknown>) {
  // A tab that slept through a sign-in would end the newer session, or delete the newer player.
  const found = await api.get("/me");
  if (found.player.id !== me.value?.player.id) return reloadAt(location.href);
  await sessionSync.run(async () => {
    await end();
    removeLegacyToken();
    reloadAt("/");
  });
}

export function markBanned() {
  isBanned.value = true;
}

/** Loads the page anew, so that nothing of the previous player is left in it. */
function reloadAt(address: string) {
  isReloading = true;
  forgetRemembered();
  history.replaceState(null, "", address);
  location.reload();
}

async function fetchMe(): Promise<Me | null> {
  try {
    return await api.get("/me");
  } catch (error) {
    if (!isUnauthorized(error)) throw error;
    if (!token.value) return null;
    token.value = null;
    return fetchMe();
  }
}

async function retryUntilAnswered(ask: () => Promise<void>) {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "banned") return markBanned();
      startupError.value = error.message;
      await new Promise((resolve) => setTimeout(resolve, backoffMs(failures)));
    }
  }
}
