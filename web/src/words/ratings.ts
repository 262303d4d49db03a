import { signed } from "./numbers";

/** Of a quick seat. Some count for nothing, and some are not rated at all. */
export function ratingChange(change: number | null): string {
  if (change === null) return "Not rated";
  return change === 0 ? "Rating unchanged" : `Rating ${signed(change)}`;
}
