import { Gear } from "../gear/Gear";
import { Scoresheet } from "../scores/Scoresheet";
import { LastTrick } from "../table/LastTrick";
import { Mutes, Talk } from "../talk/Talk";
import { Form } from "../ui/Form";
import { Sheet } from "../ui/Sheet";
import { figure } from "../words/numbers";
import type { Game } from "./following";
import { forfeit } from "./leaving";
import { isMyTurn } from "./store";

const TITLES = {
  exit: "Leave the game?",
  gear: "Settings",
  lastTrick: "Last trick",
  mutes: "Mute a player",
  scoresheet: "Scoresheet",
  talk: "Table talk",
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
      {name === "exit" && <Exit game={game} onStay={onClose} />}
      {name === "gear" && <Gear game={game} />}
      {name === "lastTrick" && <LastTrick view={game.view} seats={game.seats} />}
      {name === "mutes" && <Mutes game={game} />}
      {name === "scoresheet" && <Scoresheet view={game.view} seats={game.seats} />}
      {name === "talk" && <Talk game={game} onSaid={onClose} />}
    </Sheet>
  );
}

function Exit({ game, onStay }: { game: Game; onStay(): void }) {
  const { entry } = game.setup.terms;
  return (
    <Form submit="Leave and forfeit" tone="danger" action={() => forfeit(game)}>
      <p>
        Leaving counts as a loss, and you can't come back.
        {entry > 0 && ` Your entry of ${figure(entry)} chips stays in the pot.`}
      </p>
      <button type="button" class="button" onClick={onStay}>
        Keep playing
      </button>
    </Form>
  );
}
