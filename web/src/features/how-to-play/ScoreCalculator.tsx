import { useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import type { Bid } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { type Option, RadioGroup, Select, Slider, Switch } from "@/shared/forms/fields";
import { tricksOf } from "@/shared/rules/deck";
import { RuleFields } from "@/shared/rules/RuleFields";
import { changedRules, completeRules, ruleFor } from "@/shared/rules/ruleOptions";
import type { RuleKey, RuleValue, RuleValues } from "@/shared/rules/ruleTypes";
import { ScoreBreakdown } from "@/shared/scores/ScoreBreakdown";
import { bagsInWords, countsBags, type SideHand } from "@/shared/scores/scoreLines";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";

interface BidAndTricks {
  bid: Bid;
  tricks: number;
}

const PAIRS: RuleValues = { game: "pairs" };
const GAMES: Option<RuleValues>[] = [
  [PAIRS, "Pairs"],
  [{ game: "solo" }, "Alone"],
  [{ game: "cutthroat", players: 3 }, "For three"],
];

export function ScoreCalculator() {
  const [game, setGame] = useState(PAIRS);
  const [house, setHouse] = useState<RuleValues>({});
  const [mine, setMine] = useState<BidAndTricks>({ bid: "4", tricks: 5 });
  const [partners, setPartners] = useState<BidAndTricks>({ bid: "3", tricks: 3 });
  const [bags, setBags] = useState(0);

  const rules = completeRules({ ...house, ...game });
  const hasBids = !rules.first_hand_bids_itself;
  const side = game === PAIRS ? [mine, partners] : [mine];
  const mostBags = rules.bag_rule === "five" ? 4 : 9;
  const fields = { most: tricksOf(rules), hasBids };
  const change = (key: RuleKey, value: RuleValue) => setHouse({ ...house, [key]: value });

  return (
    <div class="columns">
      <section class="panel stack">
        <h2>Try a hand</h2>
        <RadioGroup hideLabel label="Game" value={game} options={GAMES} onChange={setGame} />
        <BidAndTricksFields whose="Your" {...fields} value={mine} onChange={setMine} />
        {game === PAIRS && (
          <BidAndTricksFields
            whose="Partner's"
            {...fields}
            value={partners}
            onChange={setPartners}
          />
        )}
        {countsBags(rules) && (
          <Slider
            label="Bags before the hand"
            min={0}
            max={mostBags}
            value={Math.min(bags, mostBags)}
            onChange={setBags}
          />
        )}
        {rules.game !== "cutthroat" && (
          <details class="folded-rules">
            <summary>House rules</summary>
            <div class="stack">
              <RuleFields
                section="Scoring"
                without={["losing_score"]}
                rules={rules}
                onChange={change}
              />
              {game === PAIRS && (
                <Switch
                  label={ruleFor("first_hand_bids_itself").label}
                  value={!hasBids}
                  onChange={(isOn) => change("first_hand_bids_itself", isOn)}
                />
              )}
            </div>
          </details>
        )}
      </section>
      <section class="panel stack calculated" aria-live="polite">
        <h2>It scores</h2>
        <Answer
          rules={rules}
          bids={side.map(({ bid }) => (hasBids ? bid : null))}
          tricks={side.map(({ tricks }) => tricks)}
          bags={Math.min(bags, mostBags)}
        />
      </section>
    </div>
  );
}

function Answer({ rules, bids, tricks, bags }: Omit<SideHand, "score"> & { bags: number }) {
  const body = { bids, tricks, bags, rules: changedRules(rules) };
  const [taken, most] = [tricks.reduce((sum, count) => sum + count), tricksOf(rules)];
  const answer = useLoaded(
    async () => (taken > most ? null : api.post("/score", { body })),
    [JSON.stringify(body)],
  );
  if (answer.isStale) {
    return (
      <p class="muted">
        <span class="spinner" /> Adding up…
      </p>
    );
  }
  return (
    <Loaded from={answer}>
      {(score) =>
        score ? (
          <>
            <ScoreBreakdown hand={{ rules, bids, tricks, score }} />
            <p class="muted">{bagsInWords({ rules, bids, tricks, score })}</p>
          </>
        ) : (
          <p class="bad">
            That makes {taken} tricks, and a hand has only {most}.
          </p>
        )
      }
    </Loaded>
  );
}

interface FieldsProps {
  whose: string;
  most: number;
  hasBids: boolean;
  value: BidAndTricks;
  onChange(value: BidAndTricks): void;
}

function BidAndTricksFields({ whose, most, hasBids, value, onChange }: FieldsProps) {
  // A number that was chosen for three players stays in the list, so that nothing changes unseen.
  const length = Math.max(most, value.tricks, Number(value.bid) || 0) + 1;
  const counts = Array.from({ length }, (_, count): Option<number> => [count, `${count}`]);
  const bids: Option<Bid>[] = [
    ["blind", "Blind nil"],
    ["nil", "Nil"],
    ...counts.slice(1).map(([, name]): Option<Bid> => [name as Bid, name]),
  ];
  return (
    <div class="side-by-side">
      {hasBids && (
        <Select
          label={`${whose} bid`}
          value={value.bid}
          options={bids}
          onChange={(bid) => onChange({ ...value, bid })}
        />
      )}
      <Select
        label={`${whose} tricks`}
        value={value.tricks}
        options={counts}
        onChange={(tricks) => onChange({ ...value, tricks })}
      />
    </div>
  );
}
