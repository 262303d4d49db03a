import { useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import { TRICKS_IN_A_HAND } from "@/shared/api/constants.generated";
import type { Bid } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { type Option, Select, Slider, Switch } from "@/shared/forms/fields";
import { RuleFields } from "@/shared/rules/RuleFields";
import { changedRules, completeRules } from "@/shared/rules/ruleOptions";
import type { RuleValues } from "@/shared/rules/ruleTypes";
import { ScoreBreakdown } from "@/shared/scores/ScoreBreakdown";
import { bagsInWords, countsBags } from "@/shared/scores/scoreLines";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";

interface BidAndTricks {
  bid: Bid;
  tricks: number;
}

const upTo = (most: number) =>
  Array.from({ length: most + 1 }, (_, count): Option<number> => [count, `${count}`]);

const BIDS: Option<Bid>[] = [
  ["blind", "Blind nil"],
  ["nil", "Nil"],
  ...upTo(TRICKS_IN_A_HAND)
    .slice(1)
    .map(([, name]): Option<Bid> => [name as Bid, name]),
];

export function ScoreCalculator() {
  const [mine, setMine] = useState<BidAndTricks>({ bid: "4", tricks: 5 });
  const [partners, setPartners] = useState<BidAndTricks>({ bid: "3", tricks: 3 });
  const [hasPartner, setHasPartner] = useState(true);
  const [bags, setBags] = useState(0);
  const [chosen, setChosen] = useState<RuleValues>({});

  const rules = completeRules({ ...chosen, game: hasPartner ? "pairs" : "solo" });
  const side = hasPartner ? [mine, partners] : [mine];
  const taken = side.reduce((sum, { tricks }) => sum + tricks, 0);
  const mostBags = rules.bag_rule === "five" ? 4 : 9;
  const question = {
    bids: side.map(({ bid }) => bid),
    tricks: side.map(({ tricks }) => tricks),
    bags: Math.min(bags, mostBags),
    rules: changedRules(rules),
  };
  const answer = useLoaded(
    async () => (taken > TRICKS_IN_A_HAND ? null : api.post("/score", { body: question })),
    [mine, partners, hasPartner, bags, chosen],
  );

  return (
    <div class="columns">
      <section class="panel stack">
        <h2>Try a hand</h2>
        <BidAndTricksFields whose="Your" value={mine} onChange={setMine} />
        <Switch label="With a partner" value={hasPartner} onChange={setHasPartner} />
        {hasPartner && (
          <BidAndTricksFields whose="Partner's" value={partners} onChange={setPartners} />
        )}
        {countsBags(rules) && (
          <Slider
            label="Bags before the hand"
            min={0}
            max={mostBags}
            value={question.bags}
            onChange={setBags}
          />
        )}
        <details class="folded-rules">
          <summary>House rules</summary>
          <div class="stack">
            <RuleFields
              section="Scoring"
              without="losing_score"
              rules={rules}
              onChange={(key, value) => setChosen({ ...chosen, [key]: value })}
            />
          </div>
        </details>
      </section>
      <section class="panel stack calculated" aria-live="polite">
        <h2>It scores</h2>
        {answer.isStale ? (
          <p class="muted">
            <span class="spinner" /> Adding up…
          </p>
        ) : (
          <Loaded from={answer}>
            {(score) =>
              score ? (
                <>
                  <ScoreBreakdown hand={{ ...question, rules, score }} />
                  <p class="muted">{bagsInWords({ ...question, rules, score })}</p>
                </>
              ) : (
                <p class="bad">
                  That makes {taken} tricks between you, and a hand has only {TRICKS_IN_A_HAND}.
                </p>
              )
            }
          </Loaded>
        )}
      </section>
    </div>
  );
}

interface FieldsProps {
  whose: string;
  value: BidAndTricks;
  onChange(value: BidAndTricks): void;
}

function BidAndTricksFields({ whose, value, onChange }: FieldsProps) {
  return (
    <div class="side-by-side">
      <Select
        label={`${whose} bid`}
        value={value.bid}
        options={BIDS}
        onChange={(bid) => onChange({ ...value, bid })}
      />
      <Select
        label={`${whose} tricks`}
        value={value.tricks}
        options={upTo(TRICKS_IN_A_HAND)}
        onChange={(tricks) => onChange({ ...value, tricks })}
      />
    </div>
  );
}
