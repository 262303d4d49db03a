export type Route =
  | { page: (typeof FIXED)[number] | "lobby" | "running" | "missing" }
  | { page: PageWithId; id: string }
  | { page: "watch"; id: string; invite: string | null }
  | { page: "replay"; id: string; key: string | null; at: string | null }
  | { page: "leaderboard"; game: string }
  | { page: "guide"; chapter: string };

type PageWithId = "table" | "party" | "game" | "coach" | "profile";

const FIXED = ["queue", "tables", "host", "wallet", "account"] as const;
const WITH_ID = new Map<string, PageWithId>([
  ["t", "table"],
  ["p", "party"],
  ["g", "game"],
  ["coach", "coach"],
  ["players", "profile"],
]);

export function routeOf(path: string, search = ""): Route {
  const [first, second, ...rest] = path.split("/").filter(Boolean);
  if (!first) return { page: "lobby" };
  if (rest.length > 0) return { page: "missing" };
  if (first === "how-to-play") return { page: "guide", chapter: second ?? "" };
  if (first === "leaderboards") return { page: "leaderboard", game: second ?? "" };
  if (!second && first === "watch") return { page: "running" };
  if (!second) return { page: FIXED.find((name) => name === first) ?? "missing" };
  return /^[\w-]+$/.test(second)
    ? withId(first, second, new URLSearchParams(search))
    : { page: "missing" };
}

function withId(first: string, id: string, query: URLSearchParams): Route {
  if (first === "watch") return { page: "watch", id, invite: query.get("invite") };
  if (first === "replay") return { page: "replay", id, key: query.get("key"), at: query.get("at") };
  const page = WITH_ID.get(first);
  return page ? { page, id } : { page: "missing" };
}

export const gamePath = (id: string) => `/g/${id}`;
export const tablePath = (id: string) => `/t/${id}`;
export const playerPath = (id: string) => `/players/${id}`;
export const replayPath = (id: string) => `/replay/${id}`;
export const coachPath = (id: string) => `/coach/${id}`;
export const watchPath = (id: string, invite?: string) =>
  `/watch/${id}${invite ? `?invite=${invite}` : ""}`;
