import type { Table } from "@/shared/api/schema.generated";
import { EntryAndPayout } from "@/shared/chips/EntryAndPayout";
import { Avatar } from "@/shared/graphics/Avatar";
import { TableSummary } from "@/shared/rules/TableSummary";
import { gameName } from "@/shared/text/gameLabels";
import "./open-tables.css";

export function TableListing({ table }: { table: Table }) {
  const hostName = table.seats.find((seat) => seat?.player.id === table.host)?.player.name;
  const taken = table.seats.filter(Boolean).length;
  return (
    <li class="panel stack">
      <div class="listing-head">
        <div>
          <h2>{gameName(table.setup.rules)}</h2>
          {hostName && (
            <small>
              Hosted by <bdi>{hostName}</bdi>
            </small>
          )}
        </div>
        <div
          class="listing-seats"
          role="img"
          aria-label={`${taken} of ${table.seats.length} seats taken`}
        >
          {table.seats.map((seat, number) => (
            <span key={number}>{seat && <Avatar player={seat.player} />}</span>
          ))}
        </div>
      </div>
      <TableSummary setup={table.setup} />
      <EntryAndPayout terms={table.setup.terms} />
      <a class="button" href={table.invite_path}>
        {table.state === "playing"
          ? "Playing: have a look"
          : taken < table.seats.length
            ? "Choose a seat"
            : "Full: have a look"}
      </a>
    </li>
  );
}
