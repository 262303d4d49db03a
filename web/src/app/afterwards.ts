// The pages about finished games. They are one script, which is no part of the first load.

export { CoachPage } from "../coach/CoachPage";
export { LeaderboardPage } from "../ratings/LeaderboardPage";
export { ProfilePage } from "../ratings/ProfilePage";
export { ReplayScreen } from "../replay/ReplayScreen";
