import { MuteList, TalkMenu } from "@/features/table-talk";
import type { Game } from "@/shared/game/reducer";
import { withoutLength } from "@/shared/rules/differences";
import { RuleDifferences } from "@/shared/rules/RuleDifferences";
import { Scoresheet } from "@/shared/scores/Scoresheet";
import { eventName } from "@/shared/text/gameLabels";
import { Sheet } from "@/shared/ui/Sheet";
import { ForfeitForm, TakeWinForm } from "../ending/LeaveForms";
import { GameSettings } from "./GameSettings";
import { LastTrick } from "./LastTrick";

const TITLES = {
  exit: "Leave the game?",
  gear: "Settings",
  lastTrick: "Last trick",
  mutes: "Mute a player",
  rules: "This table's rules",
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
export function GameDialogs({ name, game, onClose }: Props) {
  return (
    <Sheet title={TITLES[name]} onClose={onClose}>
      {name === "exit" && <ForfeitForm game={game} onStay={onClose} />}
      {name === "gear" && <GameSettings game={game} />}
      {name === "lastTrick" && <LastTrick view={game.view} seats={game.seats} />}
      {name === "mutes" && <MuteList game={game} />}
      {name === "rules" && (
        <RuleDifferences
          rules={game.setup.tournament ? withoutLength(game.view.rules) : game.view.rules}
        />
      )}
      {name === "scoresheet" && (
        <Scoresheet view={game.view} seats={game.seats} event={eventName(game.setup)} />
      )}
      {name === "talk" && <TalkMenu game={game} onSaid={onClose} />}
      {name === "won" && <TakeWinForm game={game} onStay={onClose} />}
    </Sheet>
  );
}
