import { defineRoom, defineServer, Room } from "@colyseus/core";
import { StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { deal, play, SEATS } from "../rules.mjs";
import { HOST, reportToParent } from "../server_process.mjs";

const Seat = schema({ hand: { array: "uint8", view: true } }, "Seat");
const Game = schema(
  { moves: "uint32", turn: "uint8", trick: ["uint8"], tricksWon: ["uint8"], seats: [Seat] },
  "Game",
);

class CardsRoom extends Room {
  maxClients = SEATS.length;
  // Each move sends its own patch. `null` would start a 60 Hz clock in every room instead.
  patchRate = 60_000;
  state = new Game({ moves: 0, turn: 0 });

  messages = {
    play: (client, card) => {
      if (client.userData.seat === this.state.turn && play(this.state, card)) this.broadcastPatch();
      else client.error(400, "Play a legal card, in your turn.");
    },
  };

  onJoin(client) {
    const seat = new Seat();
    client.userData = { seat: this.state.seats.length };
    this.state.seats.push(seat);
    this.state.tricksWon.push(0);
    client.view = new StateView();
    client.view.add(seat);
    if (this.state.seats.length === SEATS.length) deal(this.state);
    this.broadcastPatch();
  }
}

const transport = new WebSocketTransport({ perMessageDeflate: false });
const server = defineServer({
  rooms: { cards: defineRoom(CardsRoom) },
  transport,
  greet: false,
  gracefullyShutdown: false,
});
await server.listen(0, HOST);
reportToParent(transport.server.address().port);
