import type { Route } from "@/shared/routing/routes";

const TITLES: Record<Route["page"], string> = {
  lobby: "Play",
  queue: "Finding a seat",
  tables: "Open tables",
  host: "Host a table",
  table: "Table",
  party: "Invite",
  game: "At the table",
  running: "Watch a game",
  watch: "Watching",
  replay: "Replay",
  coach: "Coach",
  puzzles: "Puzzles",
  lessons: "Lessons",
  daily: "Daily deal",
  profile: "Profile",
  leaderboard: "Ratings",
  friends: "Friends",
  friendLink: "Add a friend",
  club: "Club",
  tournaments: "Tournaments",
  newTournament: "Organise a tournament",
  tournament: "Tournament",
  wallet: "Wallet",
  account: "Account",
  guide: "How to play",
  console: "Console",
  missing: "Not found",
};

export function pageTitle(route: Route, isMyTurn: boolean): string {
  return `${isMyTurn ? "● Your turn" : TITLES[route.page]} · Spades`;
}
