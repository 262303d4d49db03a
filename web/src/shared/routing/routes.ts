import { exec } from "preact-iso/router";
import { readCode } from "./inviteCodes";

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
  puzzles: "/puzzles/:id",
  lessons: "/learn/:chapter?",
  daily: "/daily",
  profile: "/players/:id",
  leaderboard: "/leaderboards/:game?",
  friends: "/friends",
  friendLink: "/f/:id",
  club: "/c/:id",
  tournaments: "/tournaments",
  newTournament: "/tournaments/new",
  tournament: "/e/:id",
  wallet: "/wallet",
  account: "/account",
  guide: "/how-to-play/:chapter?",
  console: "/console/:section?/:id?",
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
  // A chat app may take the full stop after a link for a part of it.
  const trimmed = (text: string) => text.replace(/[.,;:!)]+$/, "");
  const tidy = trimmed(pathname).replace(
    /^\/([tp])\/([^/]+)\/?$/i,
    (_, kind, code) => `/${kind.toLowerCase()}/${readCode(code.replace(/%\w\w/g, ""))}`,
  );
  // No page has any other character in its path, and the router would throw on a stray "%".
  const path = /^[\w/-]*$/.test(tidy) ? tidy : "/missing";
  const query = Object.fromEntries(new URLSearchParams(trimmed(search)));
  for (const [page, pattern] of Object.entries(PATHS)) {
    const match = exec(path, pattern);
    if (match) return { page: page as Route["page"], path, query, ...match.params };
  }
  return { page: "missing", path, query };
}

export const gamePath = (id: string) => `/g/${id}`;
export const tablePath = (id: string) => `/t/${id}`;
export const clubPath = (id: string) => `/c/${id}`;
export const tournamentPath = (id: string) => `/e/${id}`;
export const playerPath = (id: string) => `/players/${id}`;
export const replayPath = (id: string) => `/replay/${id}`;
export const puzzlesPath = (id: string) => `/puzzles/${id}`;
export const coachPath = (id: string) => `/coach/${id}`;
export const watchPath = (id: string, invite?: string) =>
  `/watch/${id}${invite ? `?invite=${invite}` : ""}`;

/** The replay's URL at a position. `at=2.17` is the second hand after 17 decisions. */
export function replayPathAt(path: string, { hand, step }: { hand: number; step: number }): string {
  if (hand === 0 && step === 0) return path;
  return `${path}${path.includes("?") ? "&" : "?"}at=${hand + 1}.${step}`;
}
