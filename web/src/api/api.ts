import type * as T from "./generated";
import { call, query } from "./http";

export type TableFilter = { game?: T.GameKind; mode?: T.Mode; max_entry?: number };

export const api = {
  status: () => call<T.Status>("GET", "/status"),
  prices: () => call<T.Prices>("GET", "/prices"),
  score: (question: T.ScoreQuestion) => call<T.SideScore>("POST", "/score", question),

  becomeGuest: () => call<T.Session>("POST", "/guests"),
  signIn: (credentials: T.Credentials) => call<T.Session>("POST", "/sessions", credentials),
  recover: (recovery: T.Recovery) => call<T.Session>("POST", "/recoveries", recovery),
  keepInCookie: (bearer: string | null) =>
    call<T.Player | null>("PUT", "/sessions/current", undefined, bearer),
  signOut: () => call("DELETE", "/sessions/current"),

  me: () => call<T.Me>("GET", "/me"),
  changeProfile: (change: T.ProfileChange) => call<T.Me>("PATCH", "/me", change),
  changePreferences: (change: T.PreferencesChange) =>
    call<T.Me>("PATCH", "/me/preferences", change),
  mute: (player: string) => call<T.Me>("PUT", `/me/mutes/${player}`),
  unmute: (player: string) => call<T.Me>("DELETE", `/me/mutes/${player}`),
  openAccount: (credentials: T.Credentials) =>
    call<T.NewAccount>("POST", "/me/account", credentials),
  changePassword: (change: T.PasswordChange) => call<T.NewPassword>("PUT", "/me/password", change),
  renewRecoveryCodes: (check: T.PasswordCheck) =>
    call<T.RecoveryCodes>("POST", "/me/recovery-codes", check),
  deleteAccount: (deletion: T.AccountDeletion) => call("DELETE", "/me", deletion),
  report: (report: T.NewReport) => call("POST", "/reports", report),

  balance: () => call<T.Balance>("GET", "/wallet"),
  rewards: () => call<T.Rewards>("GET", "/wallet/rewards"),
  claimBonus: () => call<T.Balance>("POST", "/wallet/bonus"),
  topUp: () => call<T.Balance>("POST", "/wallet/top-up"),
  unlock: (unlock: T.Unlock) => call<T.Balance>("POST", "/wallet/unlocks", unlock),
  statement: (after: string | null, limit: number) =>
    call<T.Statement>("GET", `/wallet/statement${query({ after, limit })}`),

  takeTicket: (ticket: T.NewTicket) => call<T.Ticket>("POST", "/tickets", ticket),
  cancelTicket: () => call("DELETE", "/tickets/current"),
  party: (code: string) => call<T.Party>("GET", `/parties/${code}`),
  joinParty: (code: string) => call<T.Ticket>("POST", `/parties/${code}/tickets`),

  hostTable: (table: T.NewTable) => call<T.Table>("POST", "/tables", table),
  openTables: (filter: TableFilter, after: string | null, limit: number) =>
    call<T.TablePage>("GET", `/tables${query({ ...filter, after, limit })}`),
  table: (id: string) => call<T.Table>("GET", `/tables/${id}`),
  sit: (id: string, choice: T.SeatChoice) =>
    call<T.Table>("PUT", `/tables/${id}/seats/mine`, choice),
  leaveTable: (id: string) => call("DELETE", `/tables/${id}/seats/mine`),
  fillSeat: (id: string, choice: T.SeatChoice) =>
    call<T.Table>("POST", `/tables/${id}/bots`, choice),
  emptySeat: (id: string, seat: number) => call<T.Table>("DELETE", `/tables/${id}/seats/${seat}`),
  makeTableFree: (id: string) => call<T.Table>("DELETE", `/tables/${id}/entry`),
  startGame: (id: string) => call<T.Table>("POST", `/tables/${id}/start`),

  forfeit: (game: string) => call("POST", `/games/${game}/forfeit`),
  endGame: (game: string) => call("POST", `/games/${game}/end`),
  hint: (game: string) => call<T.Hint>("POST", `/games/${game}/hint`),

  runningGames: (limit: number) => call<T.RunningGames>("GET", `/games${query({ limit })}`),
  replay: (game: string, key: string | null) =>
    call<T.Replay>("GET", `/games/${game}/replay${query({ key })}`),
  record: (game: string, key: string | null) =>
    call<T.GameRecord>("GET", `/games/${game}/record${query({ key })}`),
  review: (game: string) => call<T.Review>("POST", `/games/${game}/review`),

  profile: (player: string) => call<T.Profile>("GET", `/players/${player}`),
  pastGames: (player: string, after: string | null, limit: number) =>
    call<T.PastGamePage>("GET", `/players/${player}/games${query({ after, limit })}`),
  leaderboard: (game: T.GameKind, after: string | null, limit: number) =>
    call<T.Leaderboard>("GET", `/leaderboards/${game}${query({ after, limit })}`),
};
