import { api, authorization, isUnauthorized } from "@/shared/api/client";
import type { Player, Session } from "@/shared/api/schema.generated";
import { token } from "@/shared/api/token";
import { legacyToken, removeLegacyToken } from "./legacyToken";

type Found = Player | "ended" | "none";

/** Renews the browser's session, or takes over a stored token. It never makes a guest. */
export async function findSession(): Promise<"live" | "ended" | "none"> {
  if (token.value) return "live";
  const stored = legacyToken();
  const owner = stored ? await findOwner(stored) : "none";
  const inCookie = await findOwner(null);

  if (isPlayer(owner) && !(isPlayer(inCookie) && inCookie.id === owner.id)) {
    token.value = stored;
    return "live";
  }
  if (!isPlayer(inCookie)) return owner === "ended" ? owner : inCookie;
  removeLegacyToken();
  return "live";
}

/** Takes a new session into use. Its token is kept in memory only if the cookie doesn't work. */
export async function adoptSession(session: Session) {
  token.value = session.token;
  removeLegacyToken();
  const inCookie = await renewCookie(null).catch(() => null);
  if (inCookie) token.value = null;
}

const renewCookie = (bearer: string | null) =>
  api.put("/sessions/current", { headers: authorization(bearer) });

const isPlayer = (found: Found) => typeof found === "object";

async function findOwner(bearer: string | null): Promise<Found> {
  try {
    return (await renewCookie(bearer)) ?? "none";
  } catch (error) {
    if (isUnauthorized(error)) return "ended";
    throw error;
  }
}
