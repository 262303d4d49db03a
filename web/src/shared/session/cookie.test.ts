import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { token } from "@/shared/api/token";
import { findSession } from "./cookie";

const LIVE = ["ann", "bo"];
let browser: { cookie?: string; stored?: string; blocksCookies?: boolean; callsLeft?: number };

/** `PUT /sessions/current`, where a player's token is their id. */
async function server({ headers }: Request) {
  if (browser.callsLeft !== undefined && browser.callsLeft-- <= 0) throw new TypeError("offline");
  const sent = headers.get("Authorization")?.replace("Bearer ", "") ?? browser.cookie;
  if (!sent) return Response.json(null);
  if (!LIVE.includes(sent)) return Response.json({ code: "", message: "" }, { status: 401 });
  if (!browser.blocksCookies) browser.cookie = sent;
  return Response.json({ id: sent });
}

beforeEach(() => {
  token.value = null;
  vi.stubGlobal("location", { origin: "http://spades.test" });
  vi.stubGlobal("fetch", server);
  vi.stubGlobal("localStorage", {
    getItem: () => browser.stored ?? null,
    removeItem: () => delete browser.stored,
  });
});
afterEach(() => vi.unstubAllGlobals());

test.each([
  [{}, "none"],
  [{ cookie: "ann" }, "live"],
  [{ cookie: "dead" }, "ended"],
  [{ stored: "dead" }, "ended"],
])("a browser with %j has the session %s, and is left as it was", async (before, found) => {
  browser = { ...before };
  expect([await findSession(), browser]).toEqual([found, before]);
});

test("a stored token moves to the cookie", async () => {
  browser = { stored: "ann", cookie: "dead" };
  expect([await findSession(), browser, token.value]).toEqual(["live", { cookie: "ann" }, null]);
});

test("a dead stored token does not displace a good cookie", async () => {
  browser = { stored: "dead", cookie: "bo" };
  expect([await findSession(), browser]).toEqual(["live", { cookie: "bo" }]);
});

test("where cookies are blocked, a stored token stays, and is used", async () => {
  browser = { stored: "ann", blocksCookies: true };
  expect([await findSession(), browser.stored, token.value]).toEqual(["live", "ann", "ann"]);
});

test.each([0, 1])("a takeover that fails after %i calls keeps the token", async (callsLeft) => {
  browser = { stored: "ann", callsLeft };
  await expect(findSession()).rejects.toThrow("can't be reached");
  expect(browser.stored).toBe("ann");
});
