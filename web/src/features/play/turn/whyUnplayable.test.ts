import { expect, test } from "vitest";
import { view } from "@/shared/game/testBuilders";
import { mayChooseAhead, whyUnplayable } from "./whyUnplayable";

test("a refused card is given the rule that refuses it", () => {
  const led = view({ legal: ["2H"], trick: [{ seat: 3, card: "9H" }] });
  expect(whyUnplayable(led, "2H")).toBeNull();
  expect(whyUnplayable(led, "AS")).toBe("You hold hearts, so you must play one.");
  expect(whyUnplayable(view({ legal: ["2H"] }), "AS")).toMatch(/aren't broken/);
  expect(whyUnplayable(view(), "AS")).toMatch(/not your turn/);
});

test("a joker that is led asks for spades", () => {
  expect(whyUnplayable(view({ legal: ["2S"], trick: [{ seat: 3, card: "LJ" }] }), "2H")).toMatch(
    /hold spades/,
  );
});

test("a promoted deuce and the low club are explained", () => {
  const rules = { ...view().rules, trumps: "deuces", low_club: true } as const;
  const led = view({ rules, legal: ["5H"], trick: [{ seat: 3, card: "9H" }] });
  expect(whyUnplayable(led, "2H")).toMatch(/That 2 is a trump. You hold hearts/);
  expect(whyUnplayable(view({ rules, legal: ["3C"] }), "AH")).toBe("You must lead the 3 of clubs.");
});

test("a card may be chosen ahead once the lead shows that it will be legal", () => {
  const waiting = view({ to_act: 3, hand: ["2H", "AS"], trick: [{ seat: 2, card: "9H" }] });
  expect([mayChooseAhead(waiting, "2H"), mayChooseAhead(waiting, "AS")]).toEqual([true, false]);
  expect(whyUnplayable(waiting, "AS")).toMatch(/You hold hearts/);
  expect(mayChooseAhead({ ...waiting, trick: [] }, "2H")).toBe(false);
  expect(mayChooseAhead({ ...waiting, trick: [{ seat: 0, card: "9H" }] }, "2H")).toBe(false);
});
