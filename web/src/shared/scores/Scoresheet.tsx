import { useState } from "preact/hooks";
import type { Seat, View } from "@/shared/api/schema.generated";
import { sidesOf } from "@/shared/game/sides";
import { RuleDifferences } from "@/shared/rules/RuleDifferences";
import { hasHouseRules } from "@/shared/rules/ruleOptions";
import { formatNumber, formatSigned } from "@/shared/text/format";
import { gameName } from "@/shared/text/gameLabels";
import { EmptyState } from "@/shared/ui/loadingAndEmptyStates";
import { HandScores } from "./HandScores";
import { SideName } from "./SideName";

interface Props {
  view: View;
  seats: Seat[];
  /** An `eventName`, which takes the place of the target. */
  event?: string;
}

export function Scoresheet({ view, seats, event }: Props) {
  const [chosen, setChosen] = useState<number | null>(null);
  const opened = chosen ?? view.results.length - 1;
  const result = view.results[opened];
  const sides = sidesOf(view, seats);
  const goal = `${gameName(view.rules)}, ${event?.toLowerCase() ?? `to ${view.rules.target}`}.`;
  if (!result)
    return <EmptyState title="A clean sheet" text={`${goal} Scores come after each hand.`} />;

  return (
    <>
      <table class="data-table scoresheet">
        <caption class="muted">{goal} Choose a hand for its sums.</caption>
        <thead>
          <tr>
            <th scope="col">Hand</th>
            {sides.map((side) => (
              <th key={side.index} scope="col" data-side={side.colour}>
                <SideName side={side} sides={sides} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.results.map((hand, number) => (
            <tr key={number}>
              <th scope="row">
                <button
                  type="button"
                  class="button small"
                  aria-label={`Hand ${number + 1}`}
                  aria-pressed={number === opened}
                  onClick={() => setChosen(number)}
                >
                  {number + 1}
                </button>
              </th>
              {sides.map(({ index }) => (
                <td key={index}>
                  <small>{formatSigned(hand.sides[index]?.points ?? 0)}</small>
                  <b>{formatNumber(hand.standing.scores[index] ?? 0)}</b>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Hand {opened + 1}</h3>
      <HandScores view={view} seats={seats} result={result} />
      {hasHouseRules(view.rules) && <RuleDifferences rules={view.rules} />}
    </>
  );
}
