import { exec } from "preact-iso/router";

/** Each page's path, as a preact-iso pattern. `app/Pages.tsx` says which component it shows. */
export const PATHS = {
  lobby: "/",
  queue: "/queue",
  party: "/p/:id",
  tables: "/tables",
  host: "/host",
  table: "/t/:id",
  game: "/g/:id",
  running: "/watch",
  watch: "/watch/:id",
  replay: "/replay/:id",
  coach: "/coach/:id",
  profile: "/players/:id",
  leaderboard: "/leaderboards/:game?",
  wallet: "/wallet",
  account: "/account",
  guide: "/how-to-play/:chapter?",
};

export interface Route {
  page: keyof typeof PATHS | "missing";
  path: string;
  query: Record<string, string>;
  id?: string;
  game?: string;
  chapter?: string;
}

export function routeOf(pathname: string, search = ""): Route {
  // No page has any other character in its path, and the router would throw on a stray "%".
  const path = /^[\w/-]*$/.test(pathname) ? pathname : "/missing";
  const query = Object.fromEntries(new URLSearchParams(search));
  for (const [page, pattern] of Object.entries(PATHS)) {
    const match = exec(path, pattern);
    if (match) return { page: page as Route["page"], path, query, ...match.params };
  }
  return { page: "missing", path, query };
}

export const gamePath = (id: string) => `/g/${id}`;
export const tablePath = (id: string) => `/t/${id}`;
export const playerPath = (id: string) => `/players/${id}`;
export const replayPath = (id: string) => `/replay/${id}`;
export const coachPath = (id: string) => `/coach/${id}`;
export const watchPath = (id: string, invite?: string) =>
  `/watch/${id}${invite ? `?invite=${invite}` : ""}`;
