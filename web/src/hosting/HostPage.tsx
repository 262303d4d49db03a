import { useState } from "preact/hooks";
import type { Prices } from "../api/generated";
import { NO_CLOCK } from "../game/following";
import { useMaintenanceNotice } from "../lobby/useMaintenanceNotice";
import { Loaded } from "../ui/Blank";
import { Form } from "../ui/Form";
import { Choice, type Option, optionsOf, Slider, Switch } from "../ui/fields";
import { balance, canPay, usePrices } from "../wallet/wallet";
import { GAMES, LEVELS, MODES, turnLength } from "../words/games";
import { shortFigure } from "../words/numbers";
import {
  clockOf,
  clocksOf,
  MODES_OF,
  offered,
  type Plan,
  stakesOf,
  tableFor,
  USUAL_PLAN,
  withGame,
} from "./plan";
import { host } from "./seating";
import { Terms } from "./Terms";

export function HostPage() {
  const prices = usePrices();
  const notice = useMaintenanceNotice();
  return (
    <>
      <h1>Host a table</h1>
      {notice && (
        <p class="panel" role="status">
          <b>New games are paused, so a table can't start yet.</b> {notice}
        </p>
      )}
      <Loaded from={prices}>{(loaded) => <HostForm prices={loaded} />}</Loaded>
    </>
  );
}

function HostForm({ prices }: { prices: Prices }) {
  const [plan, setPlan] = useState(USUAL_PLAN);
  const offers = offered(plan);
  const chips = balance.value?.chips ?? 0;
  const modes = MODES_OF[plan.game].map((mode) => [mode, MODES[mode].name] as const);
  const clock = clockOf(plan);
  const clocks = clocksOf(plan).map((each) => [each, clockName(each)] as const);
  const bound = <Name extends keyof Plan>(name: Name) => ({
    value: plan[name],
    onChange: (value: Plan[Name]) => setPlan((before) => ({ ...before, [name]: value })),
  });

  return (
    <div class="columns">
      <section class="panel stack">
        <h2>The game</h2>
        <Choice
          label="Game"
          value={plan.game}
          options={optionsOf(GAMES)}
          note={GAMES[plan.game].pitch}
          onChange={(game) => setPlan(withGame(plan, game))}
        />
        {modes.length > 1 && (
          <Choice label="Mode" options={modes} note={MODES[plan.mode].pitch} {...bound("mode")} />
        )}
        {offers.players && (
          <Choice
            label="Players"
            options={[
              [4, "Four"],
              [2, "Two"],
            ]}
            {...bound("players")}
          />
        )}
        {offers.nil && (
          <Switch label="Nil" note="Bid no tricks, for 100 points" {...bound("nil")} />
        )}
        {offers.blind_nil && (
          <Switch label="Blind nil" note="Before looking, for 200" {...bound("blind_nil")} />
        )}
        {offers.open_draft && (
          <Switch label="Open draft" note="Both players see every pick" {...bound("open_draft")} />
        )}
        <Slider label="Target score" min={100} max={1000} step={50} {...bound("target")} />
        <Slider label="Hand limit" min={1} max={50} {...bound("hand_limit")} />
      </section>
      <section class="panel stack">
        <h2>The table</h2>
        <Form submit="Open the table" action={() => host(tableFor(plan))}>
          <Choice label="Entry" options={entries(prices, chips)} {...bound("entry")} />
          {offers.bot_level ? (
            <Choice label="Bots" options={optionsOf(LEVELS)} {...bound("bot_level")} />
          ) : (
            <small>At a table with an entry, any bots are experts.</small>
          )}
          <Switch
            label="Private"
            note="By invite only, with three pauses each. If it is free, turns may be longer."
            {...bound("private")}
          />
          {clocks.length > 1 && (
            <Choice
              label="Clock"
              options={clocks}
              note={clock === NO_CLOCK ? "For you and bots alone: nobody else can sit." : undefined}
              {...bound("clock")}
              value={clock}
            />
          )}
          {clock === "usual" && (
            <Slider label="Time for a turn" min={5} max={20} unit=" s" {...bound("turn_seconds")} />
          )}
          {offers.hints && (
            <Switch
              label="Hints"
              note="Anyone may ask for them, even against people"
              {...bound("hints")}
            />
          )}
          <Terms terms={stakesOf(plan, prices, chips)} />
        </Form>
      </section>
    </div>
  );
}

function clockName(clock: Plan["clock"]): string {
  if (clock === "usual") return "5–20 s";
  return clock === NO_CLOCK ? "None" : turnLength(clock);
}

function entries(prices: Prices, chips: number): Option<Plan["entry"]>[] {
  const tiers = prices.tiers.filter(({ entry }) => entry > 0 && canPay(entry));
  return [
    [0, "Free"],
    ...tiers.map(({ entry }) => [entry, shortFigure(entry)] as const),
    ...(chips > prices.all_in_above_chips ? [["all_in", "All-in"] as const] : []),
  ];
}
