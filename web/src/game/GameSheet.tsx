import { Gear } from "../gear/Gear";
import { Scoresheet } from "../scores/Scoresheet";
import { LastTrick } from "../table/LastTrick";
import { Mutes, Talk } from "../talk/Talk";
import { Sheet } from "../ui/Sheet";
import { Forfeit, Victory } from "./Exit";
import type { Game } from "./following";
import { isMyTurn } from "./store";

const TITLES = {
  exit: "Leave the game?",
  gear: "Settings",
  lastTrick: "Last trick",
  mutes: "Mute a player",
  scoresheet: "Scoresheet",
  talk: "Table talk",
  won: "You have won",
};

export type SheetName = keyof typeof TITLES;

interface Props {
  name: SheetName;
  game: Game;
  onClose(): void;
}

/** Opens over the table while play goes on. */
export function GameSheet({ name, game, onClose }: Props) {
  return (
    <Sheet title={TITLES[name]} alert={isMyTurn.value ? "Your turn" : undefined} onClose={onClose}>
      {name === "exit" && <Forfeit game={game} onStay={onClose} />}
      {name === "gear" && <Gear game={game} />}
      {name === "lastTrick" && <LastTrick view={game.view} seats={game.seats} />}
      {name === "mutes" && <Mutes game={game} />}
      {name === "scoresheet" && <Scoresheet view={game.view} seats={game.seats} />}
      {name === "talk" && <Talk game={game} onSaid={onClose} />}
      {name === "won" && <Victory game={game} onStay={onClose} />}
    </Sheet>
  );
}
