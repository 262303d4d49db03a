export { RunningGamesPage } from "./RunningGamesPage";
export { savedResult } from "./savedResult";
export { WatchScreen } from "./WatchScreen";
export { isWatchError, isWatching, watchError } from "./watchStatus";
