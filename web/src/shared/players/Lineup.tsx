import type { Player, Rules } from "@/shared/api/schema.generated";
import { seatsOf, sidesOf } from "@/shared/game/sides";
import { formatNumber } from "@/shared/text/format";
import { PlayerLink } from "./PlayerLink";
import "./lineup.css";

interface Props {
  rules: Rules;
  players: Player[];
  /** The seat whose side comes first. */
  seat?: number | null;
  scores?: number[];
}

/** The players of a game, with one line for each side. */
export function Lineup({ rules, players, seat = null, scores = [] }: Props) {
  return (
    <ul class="lineup">
      {sidesOf({ rules, seat }, seatsOf(players)).map(({ index, colour, seats }) => (
        <li key={index} data-side={colour}>
          <div>
            {seats
              .flatMap((member) => players[member] ?? [])
              .map((player) => (
                <PlayerLink key={player.id} player={player} among={players} />
              ))}
          </div>
          {scores[index] !== undefined && <b>{formatNumber(scores[index])}</b>}
        </li>
      ))}
    </ul>
  );
}
