import { NO_CLOCK } from "@/shared/api/constants.generated";
import type { Table } from "@/shared/api/schema.generated";
import { plural } from "@/shared/text/format";

/** A table with no clock, at which only its host and bots may sit. */
export const isBotsOnly = (table: Table) => table.setup.turn_seconds === NO_CLOCK;

/** What keeps the host from starting, or null if nothing does. */
export function waitingFor({ state, seats }: Pick<Table, "state" | "seats">): string | null {
  if (state === "starting") return "Dealing…";
  if (state === "playing") return "A game is under way";
  const empty = seats.filter((seat) => !seat).length;
  if (empty > 0) return `${plural(empty, "seat")} to fill`;
  const late = seats.find((seat) => !seat?.connected || !seat.agreed);
  return late ? `Waiting for ${late.player.name}` : null;
}

/** Whether the host is keeping someone waiting, which after a minute costs them the role. */
export function waitsForHost({ state, seats, host }: Table): boolean {
  const isHostAway = seats.some((seat) => seat?.player.id === host && !seat.connected);
  const hasNextHost = seats.some(
    (seat) => seat?.agreed && seat.connected && !seat.player.bot && seat.player.id !== host,
  );
  return state === "open" && hasNextHost && (isHostAway || seats.every((seat) => seat?.agreed));
}
