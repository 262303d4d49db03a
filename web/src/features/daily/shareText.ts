import type { Daily, HandResult } from "@/shared/api/schema.generated";
import { formatNumber } from "@/shared/text/format";

export const marginOf = ({ sides }: HandResult) =>
  (sides[0]?.points ?? 0) - (sides[1]?.points ?? 0);

const SQUARES = { "1": "🟩", "0": "🟨", "-1": "⬛" };

/** Only how each hand compared with the expert's, since any bid or score would tell of the cards. */
export function shareText({ date, hands = [], experts_hands = [], rank, players }: Daily): string {
  const squares = experts_hands.flatMap((theirs, number) => {
    const mine = hands[number];
    const sign = mine && Math.sign(marginOf(mine) - marginOf(theirs));
    return SQUARES[String(sign) as keyof typeof SQUARES] ?? [];
  });
  const place = `#${formatNumber(rank ?? 0)} of ${formatNumber(players)}`;
  return [`Spades daily deal ${date}`, squares.join(""), place].filter(Boolean).join(" ");
}
