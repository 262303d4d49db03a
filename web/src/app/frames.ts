import type {
  GameView,
  Hello,
  Opening,
  Over,
  Problem,
  ServerFrame,
  Welcome,
} from "../api/generated";
import { token } from "../api/token";
import { witness } from "../fairness/witness";
import { resendMove, TOO_LATE, takeBackMove } from "../game/moves";
import { seatAmong } from "../game/sides";
import {
  endGame,
  forgetGame,
  latest,
  myGame,
  openGame,
  opening,
  outcome,
  replaceGame,
  showEnding,
  updateGame,
} from "../game/store";
import { myTable, noteTable, replaceTable, tablesVersion } from "../hosting/seating";
import { baseUrl, link } from "../link/connection";
import { closeTicket, noteTicket, ticket } from "../lobby/tickets";
import { me } from "../player/session";
import { hear } from "../talk/bubbles";
import { notify } from "../ui/notices";
import { refreshWallet } from "../wallet/wallet";
import { keepsake } from "../watching/keepsake";
import { isWatching, refusesWatching, watchRefusal } from "../watching/watching";
import { noteServersBuild, ownBuild } from "./build";
import { go, goInstead, isAt, path, route } from "./navigation";
import { gamePath } from "./route";

let wasWelcomed = false;
/** The game that was already running when this page loaded. */
let gameOnArrival: string | null = null;

export function hello(): Hello {
  const onScreen = route.value.page === "game" ? route.value.id : null;
  // A watched game is asked for after the welcome instead.
  const played = latest.value?.view.seat == null ? null : latest.value.id;
  return {
    type: "hello",
    token: token.value ?? undefined,
    game: myGame.value ?? played ?? onScreen,
  };
}

export function onFrame(frame: ServerFrame) {
  switch (frame.type) {
    case "welcome":
      return onWelcome(frame);
    case "error":
      // The socket is about to close, and `connecting.ts` finds out what that means.
      if (frame.code === "signed_out") return;
      if (refusesWatching(frame)) return onWatchRefused(frame);
      // An error before the welcome is about the socket, and the move is still to be sent.
      if (link.state.value === "up") takeBackMove();
      return notify(frame.code === "stale_turn" ? TOO_LATE : frame.message);
    case "waiting":
      return noteTicket(frame.ticket);
    case "ticket_closed":
      return closeTicket(frame);
    case "table":
      return noteTable(frame.table);
    case "table_left":
      if (myTable.value?.id !== frame.table) return;
      myTable.value = null;
      if (frame.code !== "left") notify(frame.message);
      return;
    case "tables_changed":
      tablesVersion.value++;
      return;
    case "opening":
      return onOpening(frame);
    case "view":
      return onView(frame);
    case "update":
      return updateGame(frame);
    case "said":
      return hear(frame);
    case "over":
      return onOver(frame);
    case "game_left":
      return onGameLeft(frame.game);
  }
}

function onWelcome(welcome: Welcome) {
  if (!wasWelcomed) gameOnArrival = welcome.game;
  wasWelcomed = true;
  noteServersBuild(welcome.build);
  // A tab that slept through a sign-in comes back with another player's cookie.
  if (welcome.player.id !== me.value?.player.id) return location.reload();
  baseUrl.value = welcome.base_url;
  ticket.value = welcome.ticket;
  replaceTable(welcome.table);
  void refreshWallet();
}

function onWatchRefused(refusal: Problem) {
  const here = route.value;
  const mayHaveEnded = here.page === "watch" && refusal.code === "private_game" && !myGame.value;
  const ending = mayHaveEnded && keepsake.recall(here.id, ownBuild);
  if (ending) showEnding(ending.game, ending.over);
  watchRefusal.value = ending ? null : refusal;
}

function onOpening(frame: Opening) {
  const { game, players } = frame;
  const isSeated = seatAmong(players, me.value?.player.id) !== null;
  if (game === latest.value?.id || !(isSeated || isWatching(game))) return;
  const isNew = game !== myGame.value;
  watchRefusal.value = null;
  openGame(frame);
  if (!isSeated) return;
  link.send({ type: "contribute", game, randomness: witness.randomnessFor(game) });
  if (isNew) goToTheTable(game);
}

function onView(frame: GameView) {
  const isSeated = frame.view.seat !== null;
  // A spectator's frames can cross with leaving the page.
  if (!isSeated && !isWatching(frame.game)) return;
  const isNew = frame.game !== (opening.value?.game ?? latest.value?.id);
  watchRefusal.value = null;
  replaceGame(frame);
  resendMove();
  if (isSeated && isNew && !frame.view.winners) goToTheTable(frame.game);
}

function goToTheTable(game: string) {
  ticket.value = null;
  void refreshWallet();
  if (isAt("queue", "table", "party", "game") || isWatching(game)) goInstead(gamePath(game));
  // Someone who opens the rules in a second tab wants the rules, not the table.
  else if (isAt("lobby") || game !== gameOnArrival) go(gamePath(game));
}

function onOver(over: Over) {
  if (over.game === latest.value?.id) {
    if (outcome.value) return;
    endGame(over);
    if (latest.value.view.seat === null) {
      return keepsake.keep({ game: latest.value, over }, ownBuild);
    }
    go(gamePath(over.game));
    void refreshWallet();
  } else if (over.void && isWatching(over.game)) {
    watchRefusal.value = { code: "void", message: "That game was called off." };
  } else if (over.void && (path.value === gamePath(over.game) || over.game === myGame.value)) {
    // A voided game has no view, so a reload has no table to show the result on.
    notify("That game was called off, and any entry was returned.");
    onGameLeft(over.game);
  }
}

function onGameLeft(game: string) {
  if (isWatching(game)) watchRefusal.value = { code: "left", message: "That game is not on." };
  if ((opening.value?.game ?? latest.value?.id) === game) forgetGame();
  if (myTable.value?.game === game) myTable.value = null;
  if (route.value.page === "game" && route.value.id === game) goInstead("/");
}
