import { useId, useState } from "preact/hooks";
import { GuestPanel } from "@/features/account";
import { GameChoice } from "@/features/hosted-tables";
import { WithPricesAndClub } from "@/features/wallet";
import { api } from "@/shared/api/client";
import {
  DEFAULT_TURN_SECONDS,
  LONGEST_TURN_SECONDS,
  MOST_HANDS,
  MOST_ROUNDS,
  SHORTEST_TURN_SECONDS,
} from "@/shared/api/constants.generated";
import type { Club, Format, Prices } from "@/shared/api/schema.generated";
import { Form } from "@/shared/forms/Form";
import { optionsOf, RadioGroup, Slider, Switch, TextField } from "@/shared/forms/fields";
import { redirect } from "@/shared/routing/navigation";
import { changedRules } from "@/shared/rules/ruleOptions";
import type { RuleValues } from "@/shared/rules/ruleTypes";
import { me } from "@/shared/session/session";
import { formatCompact } from "@/shared/text/format";
import { turnLength } from "@/shared/text/gameLabels";
import { FORMATS } from "../wording";

const MINUTES_A_HAND = 2.5;
const BREAKS = [15, 30, 120, 300].map((seconds) => [seconds, turnLength(seconds)] as const);
const DEFAULTS = {
  format: "swiss" as Format,
  rounds: 3,
  hands: 4,
  entry: 0,
  turn_seconds: DEFAULT_TURN_SECONDS,
  break_seconds: 30,
  private: true,
  isTimed: false,
  weekly: false,
};

/** With a `club` parameter, the tournament is for that club, and starts from its rules. */
export function NewTournamentPage() {
  return (
    <>
      <h1>Organise a tournament</h1>
      {me.value?.username ? (
        <WithPricesAndClub>
          {(prices, club) => <TournamentForm key={club?.id} prices={prices} club={club} />}
        </WithPricesAndClub>
      ) : (
        <div class="columns">
          <section class="panel stack">
            <p>An organiser needs an account. Those who enter don't.</p>
            <GuestPanel />
          </section>
        </div>
      )}
    </>
  );
}

/** A phone's "Go" key would open the tournament before its organiser had seen the other fields. */
function stayOnEnter(event: KeyboardEvent) {
  if (event.key === "Enter" && !event.isComposing) event.preventDefault();
}

function TournamentForm({ prices, club }: { prices: Prices; club: Club | null }) {
  const [rules, setRules] = useState<RuleValues>(club?.rules ?? {});
  const [form, setForm] = useState(DEFAULTS);
  const formId = useId();
  const bound = <Name extends keyof typeof form>(name: Name) => ({
    value: form[name],
    onChange: (value: (typeof form)[Name]) => setForm({ ...form, [name]: value }),
  });
  const entries = prices.tiers.map(({ entry }) => [entry, formatCompact(entry)] as const);
  const minutes = Math.round(form.hands * MINUTES_A_HAND);

  async function create(field: (name: string) => string) {
    const { isTimed, weekly, ...chosen } = form;
    const time = isTimed && {
      starts_at_ms: new Date(field("starts_at")).getTime(),
      time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      weekly,
    };
    const body = { ...chosen, ...time, name: field("name"), rules: changedRules(rules) };
    redirect((await api.post("/tournaments", { body: { ...body, club: club?.id } })).invite_path);
  }

  return (
    <div class="columns">
      <section class="panel stack">
        <TextField
          label="Name"
          name="name"
          autocomplete="off"
          form={formId}
          onKeyDown={stayOnEnter}
        />
        <h2>The game</h2>
        <GameChoice chosen={rules} onChange={setRules} withoutLength />
      </section>
      <section class="panel stack">
        <h2>The tournament</h2>
        <Form id={formId} submit="Open it for entries" action={create}>
          <RadioGroup
            label="Format"
            options={optionsOf(FORMATS)}
            note={FORMATS[form.format].note}
            {...bound("format")}
          />
          {form.format !== "knockout" && (
            <Slider label="Rounds" min={1} max={MOST_ROUNDS} {...bound("rounds")} />
          )}
          <Slider label="Hands in a round" min={1} max={MOST_HANDS} {...bound("hands")} />
          <small>A round has no target score, and takes about {minutes} minutes.</small>
          <Slider
            label="Time for a turn"
            min={SHORTEST_TURN_SECONDS}
            max={LONGEST_TURN_SECONDS}
            unit=" s"
            {...bound("turn_seconds")}
          />
          <RadioGroup label="Break between rounds" options={BREAKS} {...bound("break_seconds")} />
          <RadioGroup label="Entry" options={[[0, "Free"], ...entries]} {...bound("entry")} />
          {club ? (
            <p>
              Only the members of <bdi>{club.name}</bdi> can enter or watch.
            </p>
          ) : form.format === "duplicate" && form.entry > 0 ? (
            <p>A duplicate for chips is found only by its link.</p>
          ) : (
            <Switch
              label="By link only"
              note="Otherwise it is listed for anyone to enter"
              {...bound("private")}
            />
          )}
          <Switch label="At a set time" note="Otherwise you start it" {...bound("isTimed")} />
          {form.isTimed && (
            <>
              <label class="field">
                Starts at
                <input type="datetime-local" name="starts_at" required />
              </label>
              <Switch label="Every week" {...bound("weekly")} />
            </>
          )}
        </Form>
      </section>
    </div>
  );
}
