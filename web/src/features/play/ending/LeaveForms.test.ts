import { type ComponentChildren, toChildArray } from "preact";
import { expect, test, vi } from "vitest";
import type { Seat } from "@/shared/api/schema.generated";
import { game } from "@/shared/game/testBuilders";
import { ForfeitForm } from "./LeaveForms";

// These need a browser.
vi.mock("./leaveOrPlayAgain", () => ({}));
vi.mock("@/shared/forms/Form", () => ({ Form: "form" }));

const textOf = (children: ComponentChildren): string =>
  toChildArray(children)
    .map((child) => (typeof child === "object" ? textOf(child.props.children) : child))
    .join("");

function warningFor(own: Partial<Seat>) {
  const playing = game({ seat: 0 });
  const seats = playing.seats.map((seat, index) => (index === 0 ? { ...seat, ...own } : seat));
  return textOf(ForfeitForm({ game: { ...playing, seats }, onStay() {} }));
}

test("a player who was there from the start is told that leaving is a loss", () => {
  expect(warningFor({ plays_from: 1, latecomer: false })).toContain("a loss");
});

test.each([1, 2])("a latecomer who plays from hand %i only gives the seat back", (plays_from) => {
  const warning = warningFor({ plays_from, latecomer: true });
  expect(warning).toContain("The bot plays on");
  expect(warning).not.toContain("a loss");
});
