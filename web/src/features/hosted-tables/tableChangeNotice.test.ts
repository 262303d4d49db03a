import { expect, test } from "vitest";
import type { Table } from "@/shared/api/schema.generated";
import { game } from "@/shared/game/testBuilders";
import { tableChangeNotice } from "./tableChangeNotice";

function table(host: string, entry = 0): Table {
  const { setup, seats } = game();
  return {
    ...{ id: "T", version: 1, state: "open", host, game: null, invite_path: "/t/T" },
    setup: { ...setup, terms: { ...setup.terms, entry } },
    seats: seats.map(({ player }) => ({ player, agreed: true, connected: true })),
  };
}

test("the old host and the new one are told, and nobody else", () => {
  expect(["Ann", "Bo", "Cy"].map((me) => tableChangeNotice(table("Ann"), table("Bo"), me))).toEqual(
    [
      "The table waited a minute for you, so Bo is now its host.",
      "You are now this table's host.",
      null,
    ],
  );
});

test("those who sat down to play for chips are told when the table is made free", () => {
  expect(tableChangeNotice(table("Ann", 500), table("Ann"), "Bo")).toContain("free table");
});
