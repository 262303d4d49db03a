import { expect, test } from "vitest";
import { gamesInWords } from "./gameCounts";

const career = (games: number, rated_games: number, private_games: number) => ({
  games,
  rated_games,
  private_games,
});

test("rated, unrated and private games are counted apart", () => {
  expect(gamesInWords([career(0, 0, 0)])).toBe("0 games");
  expect(gamesInWords([career(1, 0, 1), career(1, 0, 1)])).toBe("2 private games");
  expect(gamesInWords([career(6, 3, 2)])).toBe("6 games: 3 rated, 1 unrated, 2 private");
});
