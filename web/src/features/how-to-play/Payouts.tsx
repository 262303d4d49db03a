import { usePrices } from "@/features/wallet";
import type { Prices } from "@/shared/api/schema.generated";
import { formatCompact, formatNumber, plural } from "@/shared/text/format";
import { gameName } from "@/shared/text/gameLabels";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";

export function Payouts() {
  return (
    <Loaded from={usePrices()}>
      {(prices) => (
        <>
          <p class="muted">
            Every seat pays the entry. Together those are the <dfn>pot</dfn>. The site, or{" "}
            <dfn>house</dfn>, keeps a share, and the rest goes to the winners. The tables show what
            each winner gets, their own entry included.
          </p>
          <div class="columns">
            <QuickSeatPayouts {...prices} />
            <HostedPayouts {...prices} />
          </div>
          <p class="muted">
            You start with {formatNumber(prices.starting_chips)} chips, and can claim{" "}
            {formatNumber(prices.bonus_chips)} more each day. If you fall below{" "}
            {formatNumber(prices.top_up_to_chips)} you can be topped up to that, once in{" "}
            {plural(prices.top_up_every_hours, "hour")}.
          </p>
        </>
      )}
    </Loaded>
  );
}

function QuickSeatPayouts({ quick_seats }: Prices) {
  const rows = quick_seats.map(({ rules, terms }) => [
    gameName(rules),
    formatNumber(terms.entry),
    `${terms.share_percent}%`,
    formatNumber(terms.payout),
  ]);
  return (
    <section class="panel stack">
      <h2>Quick seats</h2>
      <PayoutTable headings={["Game", "Entry", "House", "Winner"]} rows={rows} />
    </section>
  );
}

function HostedPayouts({ tiers, all_in_above_chips, all_in_share_percent }: Prices) {
  const rows = tiers.map(({ entry, share_percent, pairs, four_alone, three_alone }) => [
    formatCompact(entry),
    `${share_percent}%`,
    ...[pairs, three_alone, four_alone].map(formatExactly),
  ]);
  const times = (entries: number) => `${(entries * (100 - all_in_share_percent)) / 100} ×`;
  rows.push(["All-in", `${all_in_share_percent}%`, times(2), times(3), times(4)]);
  return (
    <section class="panel stack">
      <h2>Hosted tables</h2>
      <PayoutTable
        headings={["Entry", "House", "Pairs, or two", "Three alone", "Four alone"]}
        rows={rows}
      />
      <small>
        A host with more than {formatCompact(all_in_above_chips)} chips may go all-in: their whole
        balance is the entry for every seat.
      </small>
    </section>
  );
}

/** Millions are shortened where that loses nothing, so that the table fits a phone. */
const formatExactly = (chips: number) =>
  chips >= 1_000_000 && chips % 10_000 === 0 ? formatCompact(chips) : formatNumber(chips);

function PayoutTable({ headings, rows }: { headings: string[]; rows: string[][] }) {
  return (
    <table class="data-table payouts">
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
