import { expect, test } from "vitest";
import type { Daily, HandResult } from "@/shared/api/schema.generated";
import { shareText } from "./shareText";

const hand = (ours: number, theirs: number) =>
  ({ sides: [{ points: ours }, { points: theirs }] }) as HandResult;

test("a shared result compares each hand with the expert's, and holds no score", () => {
  const daily = {
    ...{ date: "2027-01-05", rank: 12, players: 1340, margin: 77 },
    hands: [hand(70, -50), hand(60, 60), hand(-40, 80)],
    experts_hands: [hand(71, 50), hand(50, 50), hand(40, 80)],
  } as Daily;
  expect(shareText(daily)).toBe("Spades daily deal 2027-01-05 🟩🟨⬛ #12 of 1,340");
});
