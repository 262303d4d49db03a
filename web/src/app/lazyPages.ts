// These pages are bundled as one chunk, which is fetched when the first of them is opened.

export { CoachPage } from "@/features/coach";
export { LeaderboardPage } from "@/features/leaderboard";
export { ProfilePage } from "@/features/profile";
export { ReplayScreen } from "@/features/replay";
