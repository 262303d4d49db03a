export { dismissResult } from "./ending/leaveOrPlayAgain";
export { FindingGame, GameScreen } from "./GameScreen";
export { followUpMove, TOO_LATE, undoPendingMove } from "./turn/pendingMove";
