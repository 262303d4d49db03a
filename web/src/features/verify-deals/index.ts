export { DealCheck } from "./DealCheck";
export { observeGameView, observeOpening, observeUpdate } from "./dealObservations";
export { observationStorage } from "./observationStorage";
