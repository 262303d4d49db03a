import { SEATS } from "../rules.mjs";

// Without Node's own WebSocket, the SDK falls back on `ws`, which takes less CPU.
delete globalThis.WebSocket;
const { Client } = await import("@colyseus/sdk");

class Player {
  view;

  constructor(room, table) {
    this.room = room;
    room.reconnection.enabled = false;
    room.onStateChange((state) => {
      this.view = state;
      table.changed();
    });
    room.onError((_code, message) => table.fail(new Error(message)));
    room.onLeave((code) => table.fail(new Error(`Disconnected with code ${code}.`)));
  }

  play(card) {
    this.room.send("play", card);
  }
}

export async function seatPlayers(url, table) {
  const client = new Client(url);
  const first = await client.create("cards");
  table.players.push(new Player(first, table));
  // One at a time, because the room gives out seats in order of arrival.
  while (table.players.length < SEATS.length) {
    table.players.push(new Player(await client.joinById(first.roomId), table));
  }
  await table.untilDealt();
}
