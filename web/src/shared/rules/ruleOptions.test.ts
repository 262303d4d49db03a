import cases from "@tests/web_fixtures/rule_options.json";
import { expect, test } from "vitest";
import { RULES } from "./declarations.generated";
import { completeRules, offeredValues } from "./ruleOptions";

test.each(cases)("$chosen has the server's defaults and options", ({ chosen, rules, offered }) => {
  const completed = completeRules(chosen);
  expect(completed).toMatchObject(rules);
  expect(
    Object.fromEntries(RULES.map((rule) => [rule.key, offeredValues(rule, completed)])),
  ).toEqual(offered);
});

test("a choice that the game does not offer gives way to the default", () => {
  expect(completeRules({ game: "solo", mode: "whiz", blind_nil: true, players: 2 })).toMatchObject({
    mode: "standard",
    blind_nil: false,
    players: 4,
  });
});
