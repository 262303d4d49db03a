// Sends what boardgame.io's own client sends, without that client's Redux store.

import { LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { io } from "socket.io-client";
import { MOVES_PER_GAME, SEATS } from "../rules.mjs";

const GAME = "cards";

class Player {
  view;
  initialView;

  constructor(url, seat, table) {
    this.playerID = String(seat);
    this.socket = io(`${url}/${GAME}`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    const show = (_matchID, state) => {
      this.view = state.G;
      this.stateID = state._stateID;
      table.changed();
    };
    this.socket.on("update", show);
    this.socket.on("sync", (matchID, { state, initialState }) => {
      this.initialView = initialState.G;
      show(matchID, state);
    });
    this.socket.on("connect_error", (error) => table.fail(error));
    this.socket.on("disconnect", (reason) => table.fail(new Error(`Disconnected: ${reason}.`)));
  }

  async join(lobby, matchID) {
    const { playerID } = this;
    const joined = await lobby.joinMatch(GAME, matchID, { playerID, playerName: playerID });
    this.matchID = matchID;
    this.credentials = joined.playerCredentials;
    this.view = undefined;
    this.socket.emit("sync", matchID, playerID, this.credentials, SEATS.length);
  }

  leave(lobby) {
    const { matchID, playerID, credentials } = this;
    return lobby.leaveMatch(GAME, matchID, { playerID, credentials });
  }

  move(type, ...args) {
    const { matchID, playerID, credentials, stateID } = this;
    const action = { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } };
    this.socket.emit("update", action, stateID, matchID, playerID);
  }

  play(card) {
    this.move("play", card);
  }
}

export async function seatPlayers(url, table) {
  table.players = SEATS.map((seat) => new Player(url, seat, table));
  await startMatch(new LobbyClient({ server: url }), table);
}

export async function afterMove(url, table) {
  if (table.players[0].view.moves < MOVES_PER_GAME) return;
  const lobby = new LobbyClient({ server: url });
  for (const player of table.players) await player.leave(lobby);
  await startMatch(lobby, table);
}

async function startMatch(lobby, table) {
  const { matchID } = await lobby.createMatch(GAME, { numPlayers: SEATS.length });
  for (const player of table.players) await player.join(lobby, matchID);
  await table.untilAllSee(() => true);
  table.players[0].move("deal");
  await table.untilDealt();
}
