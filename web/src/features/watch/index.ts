export { RunningGamesPage } from "./RunningGamesPage";
export { savedResult } from "./savedResult";
export { isWatchError, isWatching, watchError } from "./store";
export { WatchScreen } from "./WatchScreen";
