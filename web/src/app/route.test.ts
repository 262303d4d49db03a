import { expect, test } from "vitest";
import { routeOf } from "./route";

test.each([
  ["/", { page: "lobby" }],
  ["/wallet/", { page: "wallet" }],
  ["/t/K7QM2X", { page: "table", id: "K7QM2X" }],
  ["/p/abc", { page: "party", id: "abc" }],
  ["/how-to-play/modes", { page: "guide", chapter: "modes" }],
  ["/t", { page: "missing" }],
  ["/t/a%20b", { page: "missing" }],
  ["/wallet/more", { page: "missing" }],
])("%s leads to %o", (path, route) => {
  expect(routeOf(path)).toEqual(route);
});
