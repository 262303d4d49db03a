import { useEffect, useRef } from "preact/hooks";
import type { Tournament } from "@/shared/api/schema.generated";
import { Panel } from "@/shared/ui/Panel";
import { namesOf, roundName } from "../wording";
import { TableCard } from "./TableCard";

/** A column for each round, scrolled to the one that is being played. */
export function Bracket({ tournament }: { tournament: Tournament }) {
  const { tables, round, rounds } = tournament;
  const current = useRef<HTMLDivElement>(null);
  useEffect(() => {
    current.current?.parentElement?.scrollTo({ left: current.current.offsetLeft });
  }, [round]);
  const first = tables[0]?.round ?? round;
  const numbers = Array.from({ length: rounds - first + 1 }, (_, index) => first + index);
  const through = tables.flatMap((it) => it.sides.filter(({ won }) => won && it.round === round));
  return (
    <Panel title="Bracket">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard needs it */}
      <div class="bracket" tabIndex={0}>
        {numbers.map((number) => (
          <div key={number} ref={number === round ? current : undefined}>
            <h3>{roundName(tournament, number)}</h3>
            <ul class="table-cards">
              {tables
                .filter((table) => table.round === number)
                .map((table) => (
                  <TableCard key={table.number} table={table} winnerGoesOn={number < rounds} />
                ))}
              {number > round && (
                <li class="table-card muted">
                  {number === round + 1 && through.length > 0
                    ? through.map(({ players }) => (
                        <p key={players[0]?.id}>
                          <bdi>{namesOf(players)}</bdi>
                        </p>
                      ))
                    : "To be decided"}
                </li>
              )}
            </ul>
          </div>
        ))}
      </div>
    </Panel>
  );
}
