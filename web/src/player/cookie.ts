import { api } from "../api/api";
import type { Player, Session } from "../api/generated";
import { isSignedOut } from "../api/http";
import { token } from "../api/token";
import { forgetStoredToken, storedToken } from "./storedToken";

type Found = Player | "ended" | "none";

/** Renews the browser's session, or takes over a stored token. It never makes a guest. */
export async function findSession(): Promise<"live" | "ended" | "none"> {
  if (token.value) return "live";
  const stored = storedToken();
  const owner = stored ? await keepInCookie(stored) : "none";
  const inCookie = await keepInCookie(null);

  if (isPlayer(owner) && !(isPlayer(inCookie) && inCookie.id === owner.id)) {
    token.value = stored;
    return "live";
  }
  if (!isPlayer(inCookie)) return owner === "ended" ? owner : inCookie;
  forgetStoredToken();
  return "live";
}

/** For a session that the server has just given. Its token is dropped if the cookie holds it. */
export async function adopt(session: Session) {
  token.value = session.token;
  forgetStoredToken();
  const inCookie = await api.keepInCookie(null).catch(() => null);
  if (inCookie) token.value = null;
}

const isPlayer = (found: Found) => typeof found === "object";

async function keepInCookie(bearer: string | null): Promise<Found> {
  try {
    return (await api.keepInCookie(bearer)) ?? "none";
  } catch (error) {
    if (isSignedOut(error)) return "ended";
    throw error;
  }
}
