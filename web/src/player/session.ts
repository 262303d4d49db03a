import { signal } from "@preact/signals";
import { api } from "../api/api";
import type { Me, PasswordChange, Session } from "../api/generated";
import { isSignedOut, Refusal } from "../api/http";
import { token } from "../api/token";
import { backoffMs } from "../link/backoff";
import { adopt, findSession } from "./cookie";
import { channelToOtherTabs, SessionChanges } from "./sessionChanges";
import { forgetStoredToken } from "./storedToken";

export const me = signal<Me | null>(null);
export const isBanned = signal(false);
/** The session is over, and the player has yet to choose between signing in and being a guest. */
export const hasEnded = signal(false);
export const arrivalProblem = signal<string | null>(null);
export const sessionChanges = new SessionChanges(channelToOtherTabs());

let isLeaving = false;

/** Finds out who the player is. Only a browser that has no session at all is made a guest. */
export async function arrive() {
  let isNew = false;
  await untilAnswered(async () => {
    await sessionChanges.settled();
    if (isNew || (await findSession()) !== "none") return;
    await sessionChanges.make(async () => adopt(await api.becomeGuest()));
    isNew = true;
  });
  if (!isBanned.value) await checkSession();
}

/** Asks whose session the browser has now. It changes no cookie, so it can't undo a sign-in. */
export async function checkSession() {
  await untilAnswered(async () => {
    await sessionChanges.settled();
    if (isLeaving) return;
    const found = await whoIsHere();
    if (found && me.value && found.player.id !== me.value.player.id) return leaveFor(location.href);
    me.value = found ?? me.value;
    hasEnded.value = !found;
  });
}

/** Becomes the player of a new session, by loading the address `to` if the cookie works. */
export async function enter(begin: () => Promise<Session>, to: string) {
  if (isLeaving) return "by_loading";
  await sessionChanges.make(async () => {
    await adopt(await begin());
    if (!token.value) return leaveFor(to);
    // With no cookie, loading the page anew would lose the session.
    me.value = await api.me();
    hasEnded.value = false;
  });
  return isLeaving ? "by_loading" : "in_place";
}

/** Ends the session by the player's own choice. The page starts again, with a new guest. */
export async function exit(end: () => Promise<unknown>) {
  await sessionChanges.make(async () => {
    await end();
    forgetStoredToken();
    leaveFor("/");
  });
}

/** Returns the recovery codes that replace the old ones. */
export async function changePassword(change: PasswordChange): Promise<string[]> {
  let codes: string[] = [];
  await sessionChanges.make(async () => {
    const changed = await api.changePassword(change);
    codes = changed.recovery_codes;
    await adopt(changed);
  });
  me.value = me.value && { ...me.value, recovery_codes_left: codes.length };
  return codes;
}

export function noteBan() {
  isBanned.value = true;
}

/** Loads the page anew, so that nothing of the previous player is left in it. */
function leaveFor(address: string) {
  isLeaving = true;
  history.replaceState(null, "", address);
  location.reload();
}

async function whoIsHere(): Promise<Me | null> {
  try {
    return await api.me();
  } catch (error) {
    if (!isSignedOut(error)) throw error;
    if (!token.value) return null;
    token.value = null;
    return whoIsHere();
  }
}

async function untilAnswered(ask: () => Promise<void>) {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "banned") return noteBan();
      arrivalProblem.value = error.message;
      await new Promise((resolve) => setTimeout(resolve, backoffMs(failures)));
    }
  }
}
