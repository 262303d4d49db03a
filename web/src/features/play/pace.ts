import { isAloneWithBots } from "@/shared/game/reducer";
import { isPlaying, liveGame, speed } from "@/shared/live-game/store";
import { socket } from "@/shared/socket/socket";

/** After each view too, since the server forgets the speed when a game changes engines. */
export function sendSpeed() {
  const game = liveGame.peek();
  if (game && isPlaying.peek() && isAloneWithBots(game)) {
    socket.send({ type: "speed", game: game.id, speed: speed.peek() });
  }
}

/** The player has seen enough of this hand's score. */
export function sendReady(hand: number) {
  const game = liveGame.peek();
  if (game && isPlaying.peek()) socket.send({ type: "ready", game: game.id, hand });
}
