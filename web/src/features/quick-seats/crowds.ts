import type { QueueCrowd, QuickSeat } from "@/shared/api/schema.generated";

/**
 * Where a game with people would start soonest: the queue that has the fewest seats left to fill, or
 * if nobody is waiting, the one whose players are likeliest to come back.
 */
export function soonestOf(seats: QuickSeat[], crowds: QueueCrowd[]) {
  const found = seats.flatMap((seat) => {
    const crowd = crowds.find(({ queue }) => queue === seat.queue);
    return crowd ? [{ seat, ...crowd }] : [];
  });
  const toFill = ({ seat, waiting }: (typeof found)[number]) =>
    waiting > 0 ? Math.max(0, seat.rules.players - waiting) : Number.MAX_SAFE_INTEGER;
  return found.toSorted((a, b) => toFill(a) - toFill(b) || b.playing - a.playing)[0];
}
