import { computed, effect } from "@preact/signals";
import { allowSoundOnFirstTouch } from "../device/sound";
import { pageIsVisible } from "../device/visibility";
import { keepAwakeWhile } from "../device/wakeLock";
import { leaveResult } from "../game/leaving";
import { comeBack } from "../game/moves";
import { isMyTurn, isPlaying, isRunning, latest, playback } from "../game/store";
import { link } from "../link/connection";
import { preferences } from "../player/preferences";
import { arrive } from "../player/session";
import { refreshWallet } from "../wallet/wallet";
import { stayConnected } from "./connecting";
import { followLinks, isAt, route } from "./navigation";
import type { Route } from "./route";
import { titleOf } from "./title";

/** Wires the page to the browser and to the server. */
export async function start() {
  followLinks();
  allowSoundOnFirstTouch();
  keepAwakeWhile(computed(() => isPlaying.value || (isAt("watch") && isRunning.value)));
  addEventListener("online", () => link.retryNow());

  pageIsVisible.subscribe((visible) => (visible ? link.retryNow() : playback.catchUp()));
  effect(() => {
    document.title = titleOf(route.value, isMyTurn.value);
  });
  preferences.subscribe(({ animation, four_colour_deck }) => {
    document.documentElement.dataset.animation = animation;
    document.documentElement.dataset.deck = four_colour_deck ? "four-colour" : "two-colour";
  });

  await arrive();
  stayConnected();
  route.subscribe((here) => {
    const { page } = here;
    if (latest.value?.view.seat != null && !isPlaying.value && !keepsResult(here)) leaveResult();
    if (page === "lobby") comeBack();
    if (page === "lobby" || page === "wallet") void refreshWallet();
  });
}

/** The pages that a result links to are side trips, from which the back button finds it again. */
function keepsResult(here: Route): boolean {
  if (here.page === "replay" || here.page === "coach") return here.id === latest.value?.id;
  return here.page === "game" || (here.page === "guide" && here.chapter === "fair-deals");
}
