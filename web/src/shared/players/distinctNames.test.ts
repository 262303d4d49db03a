import { expect, test } from "vitest";
import { distinctWithin } from "./distinctNames";

const shown = (room: number, ...names: string[]) =>
  names.map((name) => distinctWithin(room, name, names));

test("names that differ early are left whole", () => {
  const names = ["Steady Penguin 88", "Steady Otter 12"];
  expect(shown(10, ...names)).toEqual(names);
});

test("names that differ late keep the word in which they do", () => {
  expect(shown(10, "Grandma Josephine Smith", "Grandma Josephine Jones", "Bo")).toEqual([
    "Gr…Smith",
    "Gr…Jones",
    "Bo",
  ]);
});

test("the first letters give way before that word's do", () => {
  expect(shown(4, "Christopher Lee", "Christopher Law")).toEqual(["C…Lee", "C…Law"]);
});

test.each([3, 4, 7, 10])("any two names differ within the first %i letters", (room) => {
  const long = "W".repeat(22);
  for (const pair of [
    [`${long}W1`, `${long}W2`],
    [long, `${long} 2`],
    [`${"W".repeat(12)}A${"W".repeat(11)}`, `${"W".repeat(12)}B${"W".repeat(11)}`],
  ]) {
    const [one, other] = shown(room, ...pair).map((name) => name.slice(0, room));
    expect(one).not.toBe(other);
  }
});

test("a letter is not split from its accent", () => {
  expect(shown(4, "Zoe\u0308Zoe\u0308 A", "Zoe\u0308Zoe\u0308 B")[0]).toBe("Zo…A");
  expect(shown(4, "E\u0301e\u0301aaaa1", "E\u0301e\u0301aaaa2")[0]).toBe("E\u0301e\u0301…1");
});
