import type { Table } from "@/shared/api/schema.generated";

/** What a seated player should be told of a change to their table, if anything. */
export function tableChangeNotice(
  before: Table,
  after: Table,
  player: string | undefined,
): string | null {
  if (before.host !== player && after.host === player) return "You are now this table's host.";
  if (before.host === player && after.host !== player) {
    const newHost = after.seats.find((seat) => seat?.player.id === after.host);
    return newHost
      ? `The table waited a minute for you, so ${newHost.player.name} is now its host.`
      : null;
  }
  const wasMadeFree = before.setup.terms.entry > 0 && after.setup.terms.entry === 0;
  return wasMadeFree ? "This is now a free table: no chips change hands." : null;
}
