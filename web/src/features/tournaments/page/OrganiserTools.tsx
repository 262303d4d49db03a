import { useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import { FEWEST_ENTRANTS } from "@/shared/api/constants.generated";
import type { Player, Tournament } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { saveFile } from "@/shared/device/download";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Form } from "@/shared/forms/Form";
import { RadioGroup, Switch, TextField } from "@/shared/forms/fields";
import { PlayerRow } from "@/shared/players/PlayerRow";
import { formatDuration, plural } from "@/shared/text/format";
import { confirm } from "@/shared/ui/confirm";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { notify } from "@/shared/ui/notify";
import { Panel } from "@/shared/ui/Panel";
import { Sheet } from "@/shared/ui/Sheet";
import { includesMe, tournamentParams } from "../useTournament";

const DELAY_MINUTES = [2, 5, 15, 60];

interface Props {
  tournament: Tournament;
  reload(): void;
}

export function OrganiserTools({ tournament, reload }: Props) {
  const { state, entry, starts_at_ms, round, rounds, entrant_count, may_organise } = tournament;
  const [sheet, setSheet] = useState<"Delay" | "Remove a player" | "Settings" | null>(null);
  if (!may_organise || (state === "cancelled" && round === 0)) return null;
  const [isOpen, isRunning] = [state === "open", state === "running"];
  const mayInterfere = isOpen || (isRunning && entry === 0);
  const done = () => {
    setSheet(null);
    reload();
  };
  const opener = (title: NonNullable<typeof sheet>) => (
    <button type="button" class="button small" onClick={() => setSheet(title)}>
      {title}
    </button>
  );
  return (
    <Panel title="Organiser">
      {isOpen && !(entry > 0 && starts_at_ms) && (
        <ActionButton
          class="button gold"
          disabled={entrant_count < FEWEST_ENTRANTS}
          action={() => start(tournament).then(reload)}
        >
          Start now
        </ActionButton>
      )}
      <div class="organiser-tools">
        {((isOpen && starts_at_ms) || (isRunning && round < rounds)) && opener("Delay")}
        {mayInterfere && entrant_count > 0 && opener("Remove a player")}
        {isOpen && opener("Settings")}
        {mayInterfere && (
          <ActionButton class="button small" action={() => cancel(tournament).then(reload)}>
            Call it off
          </ActionButton>
        )}
        {round > 0 && (
          <ActionButton class="button small" action={() => download(tournament)}>
            Download the results
          </ActionButton>
        )}
      </div>
      {isRunning && entry > 0 && (
        <small>With chips at stake, it can't be called off and nobody can be removed.</small>
      )}
      {sheet && (
        <Sheet title={sheet} onClose={done}>
          {sheet === "Delay" && <DelayForm tournament={tournament} reload={done} />}
          {sheet === "Remove a player" && <Removal tournament={tournament} />}
          {sheet === "Settings" && <SettingsForm tournament={tournament} reload={done} />}
        </Sheet>
      )}
    </Panel>
  );
}

function DelayForm({ tournament, reload }: Props) {
  const [minutes, setMinutes] = useState(5);
  const what = tournament.state === "open" ? "the start" : "the next round";
  async function delay() {
    const request = { ...tournamentParams(tournament), body: { minutes } };
    await api.post("/tournaments/{tournament_id}/delay", request);
    notify(`You have delayed ${what} by ${plural(minutes, "minute")}.`);
    reload();
  }
  return (
    <Form submit={`Delay ${what}`} action={delay}>
      <RadioGroup
        label="By"
        value={minutes}
        options={DELAY_MINUTES.map((each) => [each, formatDuration(each * 60_000)])}
        onChange={setMinutes}
      />
    </Form>
  );
}

function SettingsForm({ tournament, reload }: Props) {
  const [weekly, setWeekly] = useState(tournament.weekly);
  const save = (name: string) =>
    api.patch("/tournaments/{tournament_id}", {
      ...tournamentParams(tournament),
      body: { name, weekly },
    });
  return (
    <Form submit="Save the settings" action={(field) => save(field("name")).then(reload)}>
      <TextField label="Name" name="name" autocomplete="off" defaultValue={tournament.name} />
      {tournament.starts_at_ms && <Switch label="Every week" value={weekly} onChange={setWeekly} />}
    </Form>
  );
}

function Removal({ tournament }: { tournament: Tournament }) {
  const whole = useLoaded(
    () => api.get("/tournaments/{tournament_id}", tournamentParams(tournament)),
    [],
  );
  async function remove({ id, name }: Player) {
    const text = `${name} can't come back${tournament.entry > 0 ? ", and gets the entry back" : ""}.`;
    if (!(await confirm({ title: "Remove them?", text, yes: "Remove them", no: "Keep them" })))
      return;
    await api.delete("/tournaments/{tournament_id}/entrants/{player_id}", {
      params: { path: { tournament_id: tournament.id, player_id: id } },
    });
    whole.reload();
  }
  return (
    <Loaded from={whole}>
      {({ standings }) => (
        <ul class="player-rows">
          {standings
            .flatMap(({ players, left }) => players.filter(({ id }) => !left?.includes(id)))
            .filter((player) => !includesMe([player]))
            .map((player) => (
              <PlayerRow key={player.id} player={player}>
                <ActionButton class="button small" action={() => remove(player)}>
                  Remove
                </ActionButton>
              </PlayerRow>
            ))}
        </ul>
      )}
    </Loaded>
  );
}

async function start(tournament: Tournament) {
  const { entrant_count, entry_made } = tournament;
  const text = `${plural(entrant_count, "player")} will be taken to their tables, and nobody else can enter.${entry_made ? "" : " You have not entered yourself."}`;
  const question = { title: "Start now?", text, yes: "Start it", no: "Wait", isHarmless: true };
  if (await confirm(question)) {
    await api.post("/tournaments/{tournament_id}/start", tournamentParams(tournament));
  }
}

async function cancel(tournament: Tournament) {
  const { entry, weekly } = tournament;
  const text = [
    "This can't be undone.",
    entry > 0 && "Every entry is returned.",
    weekly && "Next week's still takes place.",
  ];
  const question = { title: "Call it off?", text: text.filter(Boolean).join(" ") };
  if (await confirm({ ...question, yes: "Call it off for good", no: "Keep it" })) {
    await api.post("/tournaments/{tournament_id}/cancel", tournamentParams(tournament));
  }
}

async function download(tournament: Tournament) {
  const file = await api.get("/tournaments/{tournament_id}/results.csv", {
    ...tournamentParams(tournament),
    parseAs: "blob",
  });
  saveFile(`${tournament.name}.csv`, file, "text/csv");
}
