export { CoachPage, PuzzleScreen } from "@/features/coach";
export { DailyPage } from "@/features/daily";
export { LeaderboardPage } from "@/features/leaderboard";
export { ProfilePage } from "@/features/profile";
export { ReplayScreen } from "@/features/replay";
