import type { Player, Rules } from "../api/generated";
import { seated, sidesOf } from "../game/sides";
import { figure } from "../words/numbers";
import { PlayerLink } from "./PlayerLink";
import "./lineup.css";

interface Props {
  rules: Rules;
  players: Player[];
  /** The seat whose side comes first. */
  seat?: number | null;
  scores?: number[];
}

/** Who played with whom, a side to a line. */
export function Lineup({ rules, players, seat = null, scores = [] }: Props) {
  return (
    <ul class="lineup">
      {sidesOf({ rules, seat }, seated(players)).map(({ index, colour, seats }) => (
        <li key={index} data-side={colour}>
          <div>
            {seats
              .flatMap((member) => players[member] ?? [])
              .map((player) => (
                <PlayerLink key={player.id} player={player} />
              ))}
          </div>
          {scores[index] !== undefined && <b>{figure(scores[index])}</b>}
        </li>
      ))}
    </ul>
  );
}
