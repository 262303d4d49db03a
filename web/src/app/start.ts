import { effect } from "@preact/signals";
import { onTokenChangedElsewhere } from "../api/token";
import { allowSoundOnFirstTouch } from "../device/sound";
import { pageIsVisible } from "../device/visibility";
import { keepAwakeWhile } from "../device/wakeLock";
import { leaveResult } from "../game/leaving";
import { comeBack } from "../game/moves";
import { forgetGame, isMyTurn, isPlaying, latest, playback } from "../game/store";
import { link } from "../link/connection";
import { preferences } from "../player/preferences";
import { arrive, isBanned, noteBan, startAfresh } from "../player/session";
import { refreshWallet } from "../wallet/wallet";
import { hello, onFrame } from "./frames";
import { followLinks, route } from "./navigation";
import { titleOf } from "./title";

/** Wires the page to the browser and to the server. */
export async function start() {
  followLinks();
  allowSoundOnFirstTouch();
  keepAwakeWhile(isPlaying);
  onTokenChangedElsewhere(() => location.reload());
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
  if (isBanned.value) return;
  link.open({ hello, onFrame, onSignedOut: () => startAfresh(null), onBanned });
  route.subscribe(({ page }) => {
    if (page !== "game" && latest.value && !isPlaying.value) leaveResult();
    if (page === "lobby") comeBack();
    if (page === "lobby" || page === "wallet") void refreshWallet();
  });
}

function onBanned() {
  noteBan();
  forgetGame();
}
