import type { Table } from "../api/generated";
import { counted } from "../words/numbers";

/** What keeps the host from starting, or null if nothing does. */
export function waitingFor({ state, seats }: Pick<Table, "state" | "seats">): string | null {
  if (state === "starting") return "Dealing…";
  if (state === "playing") return "A game is under way";
  const empty = seats.filter((seat) => !seat).length;
  if (empty > 0) return `${counted(empty, "seat")} to fill`;
  const late = seats.find((seat) => !seat?.connected || !seat.agreed);
  return late ? `Waiting for ${late.player.name}` : null;
}
