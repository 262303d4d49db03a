import type { Friend } from "@/shared/api/schema.generated";

export function friendStatusText({ status, table, game }: Friend): string {
  if (status === "playing") return game ? "Playing" : "Playing privately";
  if (status === "at_table") return table ? "At an open table" : "At a table";
  return status === "online" ? "Online" : "Offline";
}
