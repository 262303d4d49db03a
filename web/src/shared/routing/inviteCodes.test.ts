import { expect, test } from "vitest";
import { invitePathIn } from "./inviteCodes";
import { routeOf } from "./routes";

test.each([
  "HJWNKX",
  " hjwnkx\n",
  "HJW NKX",
  "hjw-nkx",
  "HJWNKX.",
  "“HJW–NKX”",
  "ＨＪＷＮＫＸ",
  "https://spades.example/t/HJWNKX",
  "spades.example/t/hjwnkx/?from=chat",
  "Play Spades with me https://spades.example/t/HJWNKX.",
  "The code is HJWNKX, thanks",
  "code is hjwnkx thanks",
  "Code: HJW NKX",
])("%j leads to its table", (typed) => {
  expect(invitePathIn(typed)).toBe("/t/HJWNKX");
});

test("a partner's link leads to the party", () => {
  expect(invitePathIn("http://10.0.0.2:8000/p/HJWNKX")).toBe("/p/HJWNKX");
});

test.each(["", "?!", "HJWNK", "HJWNKXX", "HJWNK0"])("%j is no invite", (typed) => {
  expect(invitePathIn(typed)).toBeNull();
});

test.each(["/t/hjwnkx", "/t/HJWNKX.", "/T/HJW%20NKX/", "/t/HJW-NKX)"])(
  "the address %s is the table's",
  (path) => {
    expect(routeOf(path)).toMatchObject({ page: "table", id: "HJWNKX" });
  },
);
