export { DealCheck } from "./DealCheck";
export { observationLog } from "./observationLog";
export { observeGameView, observeOpening, observeUpdate } from "./observations";
