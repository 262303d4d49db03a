export { dismissResult } from "./ending/leaveGame";
export { FindingGame, GameScreen } from "./GameScreen";
export { resendMove, returnFromAway, TOO_LATE, undoPendingMove } from "./turn/moves";
