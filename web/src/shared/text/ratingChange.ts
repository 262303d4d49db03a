import { formatSigned } from "./format";

/** A quick seat's effect on a rating, in words. Null means that the game was not rated. */
export function ratingChange(change: number | null): string {
  if (change === null) return "Not rated";
  return change === 0 ? "Rating unchanged" : `Rating ${formatSigned(change)}`;
}
