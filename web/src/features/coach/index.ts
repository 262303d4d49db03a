export { CoachPage } from "./CoachPage";
export { PuzzleScreen } from "./PuzzleScreen";
