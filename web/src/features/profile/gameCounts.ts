import type { Career } from "@/shared/api/schema.generated";
import { formatNumber, plural } from "@/shared/text/format";

type Counted = Pick<Career, "games" | "rated_games" | "private_games">;

export function countGames(careers: Counted[]) {
  const sum = (key: keyof Counted) => careers.reduce((total, each) => total + (each[key] ?? 0), 0);
  const [rated, secluded] = [sum("rated_games"), sum("private_games")];
  return { rated, unrated: sum("games") - rated - secluded, private: secluded };
}

/** Such as "2 private games", or "5 games: 3 rated, 2 private". */
export function gamesInWords(careers: Counted[]): string {
  const kinds = Object.entries(countGames(careers)).filter(([, count]) => count > 0);
  const total = kinds.reduce((sum, [, count]) => sum + count, 0);
  if (kinds.length < 2) return plural(total, kinds[0] ? `${kinds[0][0]} game` : "game");
  const parts = kinds.map(([kind, count]) => `${formatNumber(count)} ${kind}`);
  return `${plural(total, "game")}: ${parts.join(", ")}`;
}
