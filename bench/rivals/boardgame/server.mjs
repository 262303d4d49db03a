import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { deal, MOVES_PER_GAME, play, SEATS } from "../rules.mjs";
import { HOST, reportToParent } from "../server_process.mjs";

const cards = {
  name: "cards",
  disableUndo: true,
  // Diffing four views costs the server more than sending them whole.
  deltaState: false,

  setup: () => ({
    moves: 0,
    turn: 0,
    trick: [],
    tricksWon: SEATS.map(() => 0),
    seats: SEATS.map(() => ({ hand: [] })),
  }),

  moves: {
    // Not part of `setup`, because a match's initial state goes to clients without `playerView`.
    deal: {
      client: false,
      move: ({ G }) => (G.seats[G.turn].hand.length === 0 ? deal(G) : INVALID_MOVE),
    },
    play: {
      client: false,
      move: ({ G }, card) => (play(G, card) ? undefined : INVALID_MOVE),
    },
  },

  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  endIf: ({ G }) => G.moves === MOVES_PER_GAME,
  playerView: ({ G, playerID }) => ({ ...G, seats: { [playerID]: G.seats[playerID] } }),
};

const server = Server({
  games: [cards],
  origins: false,
  transport: new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } }),
});

// The lobby wipes a match when its last player leaves, but the in-memory store keeps the log.
const { db } = server;
const wipe = db.wipe.bind(db);
db.wipe = (matchID) => {
  wipe(matchID);
  db.log.delete(matchID);
  db.initial.delete(matchID);
};

// `port` goes straight to Node's `listen`, which is the only way to name a host.
const { appServer } = await server.run({ port: { host: HOST, port: 0 } });
reportToParent(appServer.address().port);
