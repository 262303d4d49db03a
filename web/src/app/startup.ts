import { computed, effect } from "@preact/signals";
import { dismissResult, sendSpeed } from "@/features/play";
import { refreshWallet } from "@/features/wallet";
import { pageIsVisible } from "@/shared/device/pageVisibility";
import { allowSoundOnFirstTouch } from "@/shared/device/sound";
import { dropStrayTaps } from "@/shared/device/strayTapGuard";
import { keepAwakeWhile } from "@/shared/device/wakeLock";
import {
  animations,
  isMyTurn,
  isPlaying,
  isRunning,
  liveGame,
  returnFromAway,
  speed,
} from "@/shared/live-game/store";
import { followLinks, isAt, route } from "@/shared/routing/navigation";
import type { Route } from "@/shared/routing/routes";
import { refreshTournaments } from "@/shared/seating/place";
import { preferences } from "@/shared/session/preferences";
import { startSession } from "@/shared/session/session";
import { socket } from "@/shared/socket/socket";
import { notifyOfGames } from "./gameNotifications";
import { pageTitle } from "./pageTitle";
import { stayConnected } from "./socketLifecycle";

/** Wires the page to the browser and to the server. */
export async function start() {
  dropStrayTaps();
  followLinks();
  allowSoundOnFirstTouch();
  keepAwakeWhile(computed(() => isPlaying.value || (isAt("watch") && isRunning.value)));
  addEventListener("online", () => socket.retryNow());

  pageIsVisible.subscribe((visible) => (visible ? socket.retryNow() : animations.catchUp()));
  effect(() => {
    document.title = pageTitle(route.value, isMyTurn.value);
  });
  effect(() => {
    const { animation, four_colour_deck } = preferences.value;
    const isHurried = speed.value === "fast" && animation !== "off";
    document.documentElement.dataset.animation = isHurried ? "fast" : animation;
    document.documentElement.dataset.deck = four_colour_deck ? "four-colour" : "two-colour";
  });
  computed(() => preferences.value.speed).subscribe(sendSpeed);

  await startSession();
  stayConnected();
  notifyOfGames();
  const firstRoute = route.peek();
  route.subscribe((here) => {
    const { page } = here;
    if (liveGame.value?.view.seat != null && !isPlaying.value && !keepsResult(here))
      dismissResult();
    if (page === "lobby") returnFromAway();
    if (page === "lobby" || page === "wallet") void refreshWallet();
    // For the first page, the socket's welcome loads them.
    if (page === "lobby" && here !== firstRoute) refreshTournaments();
  });
}

/** Whether a result links to this page. The result is then kept for the back button. */
function keepsResult(here: Route): boolean {
  if (["replay", "coach", "puzzles"].includes(here.page)) return here.id === liveGame.value?.id;
  const setup = liveGame.value?.setup;
  if (here.page === "tournament") return here.id === setup?.tournament?.id;
  if (here.page === "daily") return !!setup?.daily;
  return here.page === "game" || (here.page === "guide" && here.chapter === "fair-deals");
}
