import type { RatingPoint } from "@/shared/api/schema.generated";
import { formatDate, plural } from "@/shared/text/format";

const GRID = 50;
const FIRST_RATING = 1500;

/** The rating after each game. Points are spaced by game, not by time. */
export function RatingChart({ points, games }: { points: RatingPoint[]; games: number }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const start = points.length === games ? [FIRST_RATING] : [];
  const ratings = [...start, ...points.map(({ rating }) => rating)];
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = Math.floor((lowest - 1) / GRID) * GRID;
  const top = Math.ceil((highest + 1) / GRID) * GRID;
  const heightOf = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const line = ratings
    .map((rating, index) => `${(100 * index) / (ratings.length - 1)},${heightOf(rating)}`)
    .join(" ");
  const summary = `The rating over ${plural(points.length, "game")}: from ${ratings[0]} to ${last.rating}, at best ${highest} and at worst ${lowest}.`;

  return (
    <div class="rating-chart" role="img" aria-label={summary}>
      <div class="rating-scale">
        <span>{top}</span>
        <span>{(top + bottom) / 2}</span>
        <span>{bottom}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="rating-grid" d="M0 0H100M0 50H100M0 100H100" />
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
        <path class="rating-now" d={`M100 ${heightOf(last.rating)}h.001`} />
      </svg>
      <div class="rating-days">
        <span>{start.length > 0 ? `Started at ${FIRST_RATING}` : formatDate(first.at_ms)}</span>
        <span>{formatDate(last.at_ms)}</span>
      </div>
    </div>
  );
}
