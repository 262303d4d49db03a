export type Route =
  | { page: "lobby" | "queue" | "tables" | "host" | "wallet" | "account" | "missing" }
  | { page: "table" | "party" | "game"; id: string }
  | { page: "guide"; chapter: string };

const FIXED = ["queue", "tables", "host", "wallet", "account"] as const;
const WITH_ID = new Map<string, "table" | "party" | "game">([
  ["t", "table"],
  ["p", "party"],
  ["g", "game"],
]);

export function routeOf(path: string): Route {
  const [first, second, ...rest] = path.split("/").filter(Boolean);
  if (!first) return { page: "lobby" };
  if (rest.length > 0) return { page: "missing" };
  if (first === "how-to-play") return { page: "guide", chapter: second ?? "" };
  const page = WITH_ID.get(first);
  if (page && second && /^[\w-]+$/.test(second)) return { page, id: second };
  return { page: FIXED.find((name) => name === first && !second) ?? "missing" };
}

export const gamePath = (id: string) => `/g/${id}`;
export const tablePath = (id: string) => `/t/${id}`;
