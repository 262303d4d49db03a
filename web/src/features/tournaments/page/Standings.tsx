import type { ComponentChildren } from "preact";
import type { Format, Tournament, TournamentStanding } from "@/shared/api/schema.generated";
import { PlayerLink } from "@/shared/players/PlayerLink";
import { formatCompact, formatNumber } from "@/shared/text/format";
import { Panel } from "@/shared/ui/Panel";
import { includesMe } from "../useTournament";

type Column = [heading: string, key: "wins" | "opponents_wins" | "points" | "round_reached"];

const COLUMNS: Record<Format, Column[]> = {
  swiss: [
    ["Won", "wins"],
    ["Opp.", "opponents_wins"],
    ["Points", "points"],
  ],
  knockout: [["Round", "round_reached"]],
  duplicate: [["Points", "points"]],
};

const NOTES: Record<Format, string> = {
  swiss: "Ranked by rounds won, then by the opponents' wins (Opp.), then by points.",
  knockout: "Ranked by the round reached.",
  duplicate:
    "On each deal you get two points for every table that did worse with your cards, and one for a tie.",
};

export function Standings(props: { tournament: Tournament; children: ComponentChildren }) {
  const { standings, format, rounds } = props.tournament;
  const figure = (line: TournamentStanding, key: Column[1]) =>
    key === "round_reached" && (line[key] ?? 0) > rounds ? "Won" : formatNumber(line[key] ?? 0);
  return (
    <Panel title="Standings">
      <table class="data-table tournament-standings">
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">Rank</span>
            </th>
            <th scope="col">Player</th>
            {COLUMNS[format].map(([heading]) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((line) => (
            <tr key={line.players[0]?.id} data-own={includesMe(line.players)}>
              <td>{line.rank}</td>
              <td>
                {line.players.map((player) => (
                  <div key={player.id}>
                    <PlayerLink player={player} />
                    {line.left?.includes(player.id) && <span class="tag absent">Left</span>}
                  </div>
                ))}
                {!!line.prize && (
                  <small class="good">
                    Prize {formatCompact(line.prize)}
                    {line.players.length > 1 && ", shared"}
                  </small>
                )}
              </td>
              {COLUMNS[format].map(([heading, key]) => (
                <td key={heading}>{figure(line, key)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>{NOTES[format]}</small>
      {props.children}
    </Panel>
  );
}
