import type { Format, Player, Tournament, TournamentSummary } from "@/shared/api/schema.generated";
import { formatDate, formatUpcoming } from "@/shared/text/format";

export const FORMATS: Record<Format, { name: string; note: string }> = {
  swiss: { name: "Swiss", note: "Everyone plays every round, against others with a like record." },
  knockout: { name: "Knockout", note: "Win and go on, until one table is left." },
  duplicate: {
    name: "Duplicate",
    note: "Every table gets the same deals. You score against those who held your cards.",
  },
};

export function whenText(of: Pick<TournamentSummary, "state" | "starts_at_ms">): string {
  const { state, starts_at_ms } = of;
  if (state === "running") return "Playing now";
  if (state === "cancelled") return "Called off";
  if (!starts_at_ms) return "Starts when the organiser says";
  if (state === "finished") return `Finished · ${formatDate(starts_at_ms)}`;
  return formatUpcoming(starts_at_ms - Date.now());
}

export function roundName(
  { format, rounds }: Pick<Tournament, "format" | "rounds">,
  round: number,
) {
  const name = format === "knockout" && ["Final", "Semi-finals"][rounds - round];
  return name || `Round ${round}`;
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (place: number) => `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;

export const namesOf = (players: Player[]) => players.map(({ name }) => name).join(" & ") || "Bots";
