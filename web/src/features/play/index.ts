export { dismissResult } from "./ending/leaveOrPlayAgain";
export { FindingGame, GameScreen } from "./GameScreen";
export { resendMove, returnFromAway, TOO_LATE, undoPendingMove } from "./turn/pendingMove";
