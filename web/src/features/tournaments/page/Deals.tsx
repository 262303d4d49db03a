import { useState } from "preact/hooks";
import type { RoundTable, Rules } from "@/shared/api/schema.generated";
import { RadioGroup } from "@/shared/forms/fields";
import { replayPathAt } from "@/shared/routing/routes";
import { formatSigned } from "@/shared/text/format";
import { includesMe } from "../useTournament";
import { namesOf } from "../wording";

const COMPASS = ["South", "West", "North", "East"];

/** What each table did with the same cards, one deal at a time. */
export function Deals({ rules, tables }: { rules: Rules; tables: RoundTable[] }) {
  const [hand, setHand] = useState(0);
  const count = Math.max(...tables.map(({ deals = [] }) => deals.length));
  const positions = (tables[0]?.sides ?? []).map((_, position) => position);
  const heldMine = (position: number) =>
    tables.some(({ sides }) => includesMe(sides[position]?.players ?? []));
  return (
    <>
      {count > 1 && (
        <RadioGroup
          label="Deal"
          value={hand}
          options={Array.from({ length: count }, (_, index) => [index, `${index + 1}`])}
          onChange={setHand}
        />
      )}
      {positions
        .sort((a, b) => Number(heldMine(b)) - Number(heldMine(a)))
        .map((position) => {
          const seats = rules.game === "pairs" ? [position, position + 2] : [position];
          const title = heldMine(position)
            ? "With your cards"
            : `With ${seats.map((seat) => COMPASS[seat]).join(" and ")}'s cards`;
          return <SameCards key={position} {...{ title, tables, hand, position, seats }} />;
        })}
    </>
  );
}

interface Props {
  title: string;
  tables: RoundTable[];
  hand: number;
  position: number;
  seats: number[];
}

function SameCards({ title, tables, hand, position, seats }: Props) {
  const rows = tables
    .flatMap((table) => (table.deals?.[hand] ? [{ table, deal: table.deals[hand] }] : []))
    .map((row) => ({ ...row, won: row.deal.matchpoints?.[position] ?? 0 }))
    .sort((a, b) => b.won - a.won);
  return (
    <table class="data-table same-cards">
      <caption>{title}</caption>
      <thead>
        <tr>
          <th scope="col">Player, and replay</th>
          <th scope="col">Score</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ table, deal, won }) => {
          const players = table.sides[position]?.players ?? [];
          const against = deal.points.filter((_, other) => other !== position);
          return (
            <tr key={table.number} data-own={includesMe(players)}>
              <td>
                <a href={replayPathAt(table.replay_path ?? "", { hand, step: 0 })}>
                  <bdi>{namesOf(players)}</bdi>
                </a>
                <small>
                  Bid {seats.map((seat) => deal.bids[seat] ?? "nothing").join(" and ")}, took{" "}
                  {seats.map((seat) => deal.tricks[seat]).join(" and ")}. Opponents{" "}
                  {against.map(formatSigned).join(", ")}.
                </small>
              </td>
              <td>{formatSigned(deal.points[position] ?? 0)}</td>
              <td>
                <b>{won}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
