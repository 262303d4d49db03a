import { findKeptSeat, replaceTable, tablesVersion, updateTable } from "@/features/hosted-tables";
import { onFriendsMoved, refreshInvitations } from "@/features/invitations";
import { followUpMove, sendSpeed, TOO_LATE, undoPendingMove } from "@/features/play";
import { closeTicket, updateTicket } from "@/features/quick-seats";
import { onSaid } from "@/features/table-talk";
import {
  observationStorage,
  observeGameView,
  observeOpening,
  observeUpdate,
} from "@/features/verify-deals";
import { refreshWallet } from "@/features/wallet";
import { isWatchError, isWatching, savedResult, watchError } from "@/features/watch";
import type {
  GameView,
  Hello,
  Opening,
  Over,
  Problem,
  ServerFrame,
  Update,
  Welcome,
} from "@/shared/api/schema.generated";
import { token } from "@/shared/api/token";
import { seatAmong } from "@/shared/game/sides";
import {
  clearGame,
  endGame,
  liveGame,
  myGameId,
  openGame,
  opening,
  outcome,
  replaceGame,
  showEnding,
  speed,
  updateGame,
} from "@/shared/live-game/store";
import { isAt, navigate, redirect, route } from "@/shared/routing/navigation";
import { gamePath } from "@/shared/routing/routes";
import { myTable, myTournamentId, refreshTournaments, ticket } from "@/shared/seating/place";
import { introduction } from "@/shared/session/introduction";
import { me } from "@/shared/session/session";
import { baseUrl, socket } from "@/shared/socket/socket";
import { notify } from "@/shared/ui/notify";
import { onServerBuild, pageBuild } from "./outdatedBuild";

let wasWelcomed = false;
/** The game that was already running when this page loaded. */
let gameAtPageLoad: string | null = null;

export function helloFrame(): Hello {
  const onScreen = route.value.page === "game" ? route.value.id : null;
  // A watched game is asked for after the welcome instead.
  const played = liveGame.value?.view.seat == null ? null : liveGame.value.id;
  return {
    type: "hello",
    token: token.value ?? undefined,
    game: myGameId.value ?? played ?? onScreen,
  };
}

export function onFrame(frame: ServerFrame) {
  switch (frame.type) {
    case "welcome":
      return onWelcome(frame);
    case "error":
      // The socket is about to close, and `socketLifecycle.ts` then checks the session.
      if (frame.code === "signed_out") return;
      if (isWatchError(frame)) return onWatchError(frame);
      if (frame.turn != null) undoPendingMove(frame.turn);
      return notify(frame.code === "stale_turn" ? TOO_LATE : frame.message);
    case "waiting":
      return updateTicket(frame.ticket);
    case "ticket_closed":
      return closeTicket(frame);
    case "table":
      return updateTable(frame.table);
    case "table_left":
      if (myTable.value?.id !== frame.table) return;
      myTable.value = null;
      if (frame.code !== "left") notify(frame.message);
      return;
    case "tables_changed":
      tablesVersion.value++;
      return;
    case "friends_changed":
      return void refreshInvitations();
    case "friends_moved":
      return onFriendsMoved(frame);
    case "tournament_notice":
      refreshTournaments();
      void refreshWallet();
      // The tournament's page shows a request itself, where the toast would cover it.
      if (frame.code === "partner_request" && route.value.id === frame.tournament) return;
      return notify(frame.message);
    case "opening":
      return onOpening(frame);
    case "view":
      return onView(frame);
    case "update":
      return onUpdate(frame);
    case "said":
      return onSaid(frame);
    case "over":
      return onOver(frame);
    case "game_left":
      return onGameLeft(frame.game);
  }
}

function onWelcome(welcome: Welcome) {
  if (!wasWelcomed) gameAtPageLoad = welcome.game;
  wasWelcomed = true;
  onServerBuild(welcome.build);
  // A tab that slept through a sign-in comes back with another player's cookie.
  if (welcome.player.id !== me.value?.player.id) return location.reload();
  baseUrl.value = welcome.base_url;
  ticket.value = welcome.ticket;
  replaceTable(welcome.table);
  if (!welcome.table && !welcome.ticket) void findKeptSeat();
  void refreshInvitations();
  void refreshWallet();
  refreshTournaments();
}

function onWatchError(error: Problem) {
  const here = route.value;
  const mayHaveEnded = here.page === "watch" && error.code === "private_game" && !myGameId.value;
  const ending = mayHaveEnded && savedResult.load(here.id ?? "", pageBuild);
  if (ending) showEnding(ending.game, ending.over);
  watchError.value = ending ? null : error;
}

function onOpening(frame: Opening) {
  const { game, players } = frame;
  const isSeated = seatAmong(players, me.value?.player.id) !== null;
  if (game === liveGame.value?.id || !(isSeated || isWatching(game))) return;
  const isNew = game !== myGameId.value;
  watchError.value = null;
  observationStorage.add(game, observeOpening(frame));
  openGame(frame);
  if (!isSeated) return;
  socket.send({ type: "contribute", game, randomness: observationStorage.randomnessFor(game) });
  if (isNew) goToGame(game);
}

function onView(frame: GameView) {
  const isSeated = frame.view.seat !== null;
  // A spectator's frame may arrive after they have left the page.
  if (!isSeated && !isWatching(frame.game)) return;
  const wasWatched = liveGame.value?.view.seat === null;
  const isNew = wasWatched || frame.game !== (opening.value?.game ?? liveGame.value?.id);
  watchError.value = null;
  observationStorage.add(frame.game, observeGameView(frame));
  const before = liveGame.value;
  replaceGame(frame);
  followUpMove(before);
  if (speed.value !== "normal") sendSpeed();
  if (isSeated) introduction.value = { isDone: true };
  if (isSeated && isNew && !frame.view.winners) goToGame(frame.game);
}

function onUpdate(update: Update) {
  const before = liveGame.value;
  if (before?.id !== update.game || update.seq <= before.seq) return;
  observationStorage.add(update.game, observeUpdate(before.view, update));
  updateGame(before, update);
}

function goToGame(game: string) {
  ticket.value = myTournamentId.value = null;
  void refreshWallet();
  if (isAt("queue", "table", "party", "game") || isWatching(game)) redirect(gamePath(game));
  // A tab opened at another page during a game, such as the rules, stays on that page.
  else if (isAt("lobby") || game !== gameAtPageLoad) navigate(gamePath(game));
}

function onOver(over: Over) {
  if (over.game === liveGame.value?.id) {
    if (outcome.value) return;
    endGame(over);
    if (liveGame.value.view.seat === null) {
      return savedResult.save({ game: liveGame.value, over }, pageBuild);
    }
    if (liveGame.value.table && !myTable.value) void findKeptSeat(liveGame.value.table);
    if (liveGame.value.setup.tournament) refreshTournaments();
    navigate(gamePath(over.game));
    void refreshWallet();
  } else if (over.void && isWatching(over.game)) {
    watchError.value = { code: "void", message: "That game was called off." };
  } else if (
    over.void &&
    (route.value.path === gamePath(over.game) || over.game === myGameId.value)
  ) {
    // A voided game has no view, so a reload has no table to show the result on.
    notify("That game was called off, and any entry was returned.");
    onGameLeft(over.game);
  }
}

function onGameLeft(game: string) {
  if (liveGame.value?.setup.tournament) refreshTournaments();
  myTournamentId.value = null;
  if (isWatching(game)) watchError.value = { code: "left", message: "That game is not on." };
  if ((opening.value?.game ?? liveGame.value?.id) === game) clearGame();
  if (myTable.value?.game === game) myTable.value = null;
  if (route.value.page === "game" && route.value.id === game) redirect("/");
}
