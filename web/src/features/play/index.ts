export { dismissResult } from "./ending/leaveOrPlayAgain";
export { FindingGame, GameScreen } from "./GameScreen";
export { sendSpeed } from "./pace";
export { StudyPanel, StudyTable } from "./StudyTable";
export { followUpMove, TOO_LATE, undoPendingMove } from "./turn/pendingMove";
