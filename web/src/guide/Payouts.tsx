import type { Prices } from "../api/generated";
import { Loaded } from "../ui/Blank";
import { usePrices } from "../wallet/wallet";
import { gameName } from "../words/games";
import { counted, figure, shortFigure } from "../words/numbers";

export function Payouts() {
  return (
    <Loaded from={usePrices()}>
      {(prices) => (
        <>
          <p class="quiet">
            Every seat pays the entry. The pot, less the house's share, goes to the winners. The
            tables show what each winner gets, their own entry included.
          </p>
          <div class="columns">
            <QuickSeatPayouts {...prices} />
            <HostedPayouts {...prices} />
          </div>
          <p class="quiet">
            You start with {figure(prices.starting_chips)} chips, and can claim{" "}
            {figure(prices.bonus_chips)} more each day. If you fall below{" "}
            {figure(prices.top_up_to_chips)} you can be topped up to that, once in{" "}
            {counted(prices.top_up_every_hours, "hour")}.
          </p>
        </>
      )}
    </Loaded>
  );
}

function QuickSeatPayouts({ quick_seats }: Prices) {
  const rows = quick_seats.map(({ rules, terms }) => [
    gameName(rules),
    figure(terms.entry),
    `${terms.share_percent}%`,
    figure(terms.payout),
  ]);
  return (
    <section class="panel stack">
      <h2>Quick seats</h2>
      <Figures headings={["Game", "Entry", "House", "Winner"]} rows={rows} />
    </section>
  );
}

function HostedPayouts({ tiers, all_in_above_chips, all_in_share_percent }: Prices) {
  const rows = tiers.map(({ entry, share_percent, pairs, four_alone, two_alone }) => [
    shortFigure(entry),
    `${share_percent}%`,
    ...[pairs, four_alone, two_alone].map(figure),
  ]);
  const times = (entries: number) => `${(entries * (100 - all_in_share_percent)) / 100} ×`;
  rows.push(["All-in", `${all_in_share_percent}%`, times(2), times(4), times(2)]);
  return (
    <section class="panel stack">
      <h2>Hosted tables</h2>
      <Figures headings={["Entry", "House", "Pairs", "Four alone", "Two alone"]} rows={rows} />
      <small>
        A host with more than {shortFigure(all_in_above_chips)} chips may go all-in: their whole
        balance is the entry for every seat.
      </small>
    </section>
  );
}

function Figures({ headings, rows }: { headings: string[]; rows: string[][] }) {
  return (
    <table class="figures payouts">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.join()}>
            {row.map((cell, column) => (
              <td key={headings[column]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
