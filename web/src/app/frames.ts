import type { GameView, Hello, Over, ServerFrame, Welcome } from "../api/generated";
import { token } from "../api/token";
import { resendMove, takeBackMove } from "../game/moves";
import { endGame, forgetGame, latest, outcome, replaceGame, updateGame } from "../game/store";
import { myTable, noteTable, tablesVersion } from "../hosting/seating";
import { baseUrl, link } from "../link/connection";
import { closeTicket, noteTicket, ticket } from "../lobby/tickets";
import { hear } from "../talk/bubbles";
import { notify } from "../ui/notices";
import { refreshWallet } from "../wallet/wallet";
import { go, goInstead, isAt, path, route } from "./navigation";
import { gamePath } from "./route";

let firstBuild: string | undefined;
/** The game that was already running when this page loaded. */
let gameOnArrival: string | null = null;

export function hello(): Hello {
  const onScreen = route.value.page === "game" ? route.value.id : null;
  return { type: "hello", token: token.value ?? "", game: latest.value?.id ?? onScreen };
}

export function onFrame(frame: ServerFrame) {
  switch (frame.type) {
    case "welcome":
      return onWelcome(frame);
    case "error":
      // An error before the welcome is about the socket, and the move is still to be sent.
      if (link.state.value === "up") takeBackMove();
      return notify(frame.message);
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
  if (!firstBuild) gameOnArrival = welcome.game;
  firstBuild ??= welcome.build;
  if (welcome.build !== firstBuild) return location.reload();
  baseUrl.value = welcome.base_url;
  ticket.value = welcome.ticket;
  myTable.value = welcome.table;
  void refreshWallet();
}

function onView(frame: GameView) {
  const isNew = frame.game !== latest.value?.id;
  replaceGame(frame);
  resendMove();
  if (!isNew || frame.view.winners) return;
  ticket.value = null;
  void refreshWallet();
  if (isAt("queue", "table", "party", "game")) goInstead(gamePath(frame.game));
  // Someone who opens the rules in a second tab wants the rules, not the table.
  else if (isAt("lobby") || frame.game !== gameOnArrival) go(gamePath(frame.game));
}

function onOver(over: Over) {
  if (over.game === latest.value?.id) {
    if (outcome.value) return;
    endGame(over);
    go(gamePath(over.game));
    void refreshWallet();
  } else if (over.void && path.value === gamePath(over.game)) {
    // A voided game has no view, so a reload has no table to show the result on.
    notify("That game was called off, and any entry was returned.");
    goInstead("/");
  }
}

function onGameLeft(game: string) {
  if (route.value.page === "game" && route.value.id === game) goInstead("/");
  if (myTable.value?.game === game) myTable.value = null;
  if (latest.value?.id === game) forgetGame();
}
