import { type Signal, useSignal } from "@preact/signals";
import { balance, canPay, WithPricesAndClub } from "@/features/wallet";
import {
  LONGEST_TURN_SECONDS,
  NO_CLOCK,
  SHORTEST_TURN_SECONDS,
} from "@/shared/api/constants.generated";
import type { Club, Prices } from "@/shared/api/schema.generated";
import { useMaintenanceNotice } from "@/shared/api/useMaintenanceNotice";
import { EntryAndPayout } from "@/shared/chips/EntryAndPayout";
import { remembered } from "@/shared/device/rememberedValues";
import { Form } from "@/shared/forms/Form";
import { type Option, optionsOf, RadioGroup, Slider, Switch } from "@/shared/forms/fields";
import { formatCompact } from "@/shared/text/format";
import { LEVELS, turnLength } from "@/shared/text/gameLabels";
import { hostTable } from "../tableActions";
import {
  clockOf,
  clocksOf,
  DEFAULT_FORM,
  entryAndPayoutOf,
  type HostFormState,
  newTableOf,
  offersBotLevel,
  offersHints,
} from "./formState";
import { GameChoice } from "./GameChoice";
import "./bot-levels.css";

/** The form opens as it was last left, which for a weekly game is as last week's table. */
const lastUsed = remembered("host-form", DEFAULT_FORM, "device");

/** With a `club` parameter, the table is for that club, and starts from its rules. */
export function HostPage() {
  const notice = useMaintenanceNotice();
  return (
    <>
      <h1>Host a table</h1>
      {notice && (
        <p class="panel" role="status">
          <b>New games are paused, so a table can't start yet.</b> {notice}
        </p>
      )}
      <WithPricesAndClub>
        {(prices, club) => <HostForm key={club?.id} prices={prices} club={club} />}
      </WithPricesAndClub>
    </>
  );
}

function HostForm({ prices, club }: { prices: Prices; club: Club | null }) {
  const forClub = useSignal({ ...lastUsed.peek(), rules: club?.rules ?? {}, private: true });
  const chosen: Signal<HostFormState> = club ? forClub : lastUsed;
  const chips = balance.value?.chips ?? 0;
  const offered = entries(prices, chips);
  // A remembered entry may be more than the host can now pay.
  const isOffered = offered.some(([entry]) => entry === chosen.value.entry);
  const form = isOffered ? chosen.value : { ...chosen.value, entry: 0 };
  const clock = clockOf(form);
  const clocks = clocksOf(form).map((each) => [each, clockName(each)] as const);
  const bound = <Name extends keyof HostFormState>(name: Name) => ({
    value: form[name],
    onChange: (value: HostFormState[Name]) => {
      chosen.value = { ...form, [name]: value };
    },
  });

  return (
    <div class="columns">
      <section class="panel stack">
        <h2>The game</h2>
        <GameChoice chosen={form.rules} onChange={bound("rules").onChange} />
      </section>
      <section class="panel stack">
        <h2>The table</h2>
        <Form
          submit="Open the table"
          action={() => hostTable({ ...newTableOf(form), club: club?.id })}
        >
          <RadioGroup label="Entry" options={offered} {...bound("entry")} />
          {offersBotLevel(form) ? (
            <div class="bot-levels">
              <RadioGroup label="Bots" options={optionsOf(LEVELS)} {...bound("bot_level")} />
            </div>
          ) : (
            <small>At a table with an entry, any bots are experts.</small>
          )}
          {club ? (
            <p>
              Only the members of <bdi>{club.name}</bdi> can sit or watch.
            </p>
          ) : (
            <Switch
              label="Private"
              note="By invite only, with three pauses each. If it is free, turns may be longer."
              {...bound("private")}
            />
          )}
          {clocks.length > 1 && (
            <RadioGroup
              label="Clock"
              options={clocks}
              note={clock === NO_CLOCK ? "For you and bots alone: nobody else can sit." : undefined}
              {...bound("clock")}
              value={clock}
            />
          )}
          {clock === "usual" && (
            <Slider
              label="Time for a turn"
              min={SHORTEST_TURN_SECONDS}
              max={LONGEST_TURN_SECONDS}
              unit=" s"
              {...bound("turn_seconds")}
            />
          )}
          {offersHints(form) && (
            <Switch
              label="Hints"
              note="Anyone may ask for them, even against people"
              {...bound("hints")}
            />
          )}
          <EntryAndPayout terms={entryAndPayoutOf(form, prices, chips)} />
        </Form>
      </section>
    </div>
  );
}

function clockName(clock: HostFormState["clock"]): string {
  if (clock === "usual") return `${SHORTEST_TURN_SECONDS}–${LONGEST_TURN_SECONDS} s`;
  return clock === NO_CLOCK ? "None" : turnLength(clock);
}

function entries(prices: Prices, chips: number): Option<HostFormState["entry"]>[] {
  const tiers = prices.tiers.filter(({ entry }) => entry > 0 && canPay(entry));
  return [
    [0, "Free"],
    ...tiers.map(({ entry }) => [entry, formatCompact(entry)] as const),
    ...(chips > prices.all_in_above_chips ? [["all_in", "All-in"] as const] : []),
  ];
}
