import type { Table } from "@/shared/api/schema.generated";
import { Chips } from "@/shared/chips/Amounts";
import { ActionButton } from "@/shared/forms/ActionButton";
import { myTable } from "@/shared/seating/place";
import { formatCountdown } from "@/shared/text/format";
import { useNow } from "@/shared/ui/useNow";
import { keepSeat } from "./tableActions";
import { keptUntil } from "./tableUpdates";

/** Says who wants another game, and how long the player has to agree before losing their seat. */
export function PlayAgainCountdown() {
  const [table, until] = [myTable.value, keptUntil.value];
  return table && until ? <Countdown table={table} until={until} /> : null;
}

/** The same, for a page such as the coach's, where the player can agree and read on. */
export function PlayAgainBanner() {
  const table = myTable.value;
  if (!table) return null;
  const { entry } = table.setup.terms;
  return (
    <div class="return-banner">
      <PlayAgainCountdown />
      <ActionButton class="button small" action={() => keepSeat(table.id)}>
        I'm in {entry > 0 && <Chips amount={entry} short />}
      </ActionButton>
    </div>
  );
}

function Countdown({ table, until }: { table: Table; until: number }) {
  const ready = table.seats.find((seat) => seat?.agreed && !seat.player.bot);
  return (
    <p class="kept-seat">
      <span role="alert">
        <bdi>{ready?.player.name}</bdi> is ready to play again.
      </span>{" "}
      Your seat is kept for <b role="timer">{formatCountdown(until - useNow(500))}</b>.
    </p>
  );
}
