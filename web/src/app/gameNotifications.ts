import { clearNotifications, notifyIfHidden } from "@/shared/device/notifications";
import { pageIsVisible } from "@/shared/device/pageVisibility";
import { isAway, isMyTurn, myGameId } from "@/shared/live-game/store";

/** Tells a player who is looking elsewhere that their game needs them. */
export function notifyOfGames() {
  myGameId.subscribe((id) => id && notifyIfHidden("game", "Your game is starting"));
  isMyTurn.subscribe((is) => is && !isAway.peek() && notifyIfHidden("turn", "It's your turn"));
  pageIsVisible.subscribe((visible) => visible && clearNotifications());
}
