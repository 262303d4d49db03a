import { expect, test } from "vitest";
import { routeOf } from "./routes";

test.each([
  ["/", { page: "lobby" }],
  ["/wallet/", { page: "wallet" }],
  ["/t/K7QM2X", { page: "table", id: "K7QM2X" }],
  ["/p/abc", { page: "party", id: "ABC" }],
  ["/how-to-play/modes", { page: "guide", chapter: "modes" }],
  ["/watch", { page: "running" }],
  ["/players/p1", { page: "profile", id: "p1" }],
  ["/leaderboards/solo", { page: "leaderboard", game: "solo" }],
  ["/replay", { page: "missing" }],
  ["/t", { page: "missing" }],
  ["/players/a%20b", { page: "missing" }],
  ["/players/%E0", { page: "missing" }],
  ["/t/%E0", { page: "missing" }],
  ["/replay/g1.", { page: "replay", id: "g1" }],
  ["/wallet/more", { page: "missing" }],
])("%s leads to %o", (path, route) => {
  expect(routeOf(path)).toMatchObject(route);
});

test("a link's query opens a private game", () => {
  expect(routeOf("/watch/g", "?invite=K7")).toMatchObject({
    page: "watch",
    id: "g",
    query: { invite: "K7" },
  });
  expect(routeOf("/replay/g", "?key=k")).toEqual({
    page: "replay",
    path: "/replay/g",
    id: "g",
    query: { key: "k" },
  });
});
