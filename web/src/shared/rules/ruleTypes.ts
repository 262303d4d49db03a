import type { Card, Rules } from "@/shared/api/schema.generated";

export type RuleKey = keyof Rules;
export type RuleValue = boolean | number | string | null;
export type RuleValues = Partial<Record<RuleKey, RuleValue>>;

/** The fields are described in libs/spades_rules/rule_declaration.py. */
export type Rule = {
  key: RuleKey;
  label: string;
  note: string;
  default: RuleValue;
  default_by_game: Partial<Record<Rules["game"], RuleValue>>;
  only: { where: Partial<Record<RuleKey, RuleValue[]>>; values: RuleValue[] | null }[];
  /** Empty for all but the house rules. */
  section: string;
  acts_if: Partial<Record<RuleKey, RuleValue[]>>;
  in_summary: "always" | "if_offered" | "if_changed";
} & (
  | { kind: "choice"; options: RuleOption[] }
  | { kind: "switch"; summary_off: string }
  | { kind: "range"; lowest: number; highest: number; step: number; summary: string; unit: string }
);

export type RuleOption = { value: RuleValue; name: string; note: string; summary: string };

export type Preset = { id: string; name: string; note: string; rules: Rules };

export type DeckDeclaration = { cards: string; above_the_ace: Card[] };
