import { api } from "@/shared/api/client";
import type { Instance, Overview, StuckKind } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { formatDateTime, formatNumber, plural } from "@/shared/text/format";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { Action, actionsTaken } from "./actions";

const POLL_MS = 5000;

const STUCK: Record<StuckKind, string> = {
  start: "A start that is waiting for the wallet or an engine",
  set_aside: "A game that no engine can replay. Void it, unless an upgrade is under way.",
  result: "A result that the lobby has not recorded, or a forfeit that is not confirmed",
  payout: "A result that the lobby has, and the wallet has not paid",
  tournament: "A tournament whose prizes or entries are yet to be paid",
};

export function PlatformOverview() {
  const overview = useLoaded(() => api.get("/staff/overview"), [actionsTaken.value], {
    everyMs: POLL_MS,
  });
  return (
    <Loaded from={overview}>
      {(now) => (
        <>
          {overview.error && (
            <p class="bad" role="alert">
              These figures are out of date. {overview.error.message}
            </p>
          )}
          <Figures now={now} />
          <div class="columns">
            <Health now={now} />
            <Maintenance notice={now.maintenance} />
            <Queues />
          </div>
          <Instances instances={now.instances} />
        </>
      )}
    </Loaded>
  );
}

const total = ({ instances }: Overview, figure: "sockets" | "games" | "shards") =>
  instances.reduce((sum, instance) => sum + (instance[figure] ?? 0), 0);

function Figures({ now }: { now: Overview }) {
  const figures = {
    "Open sockets": total(now, "sockets"),
    "Seated players": now.seated,
    Queueing: now.queueing,
    "Running games": total(now, "games"),
    "Open tables": now.open_tables,
    Players: now.players,
    "With an account": now.accounts,
    "New in 24 hours": now.joined_today,
    "Open reports": now.open_reports,
  };
  return (
    <dl class="console-figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Health({ now }: { now: Overview }) {
  const { down, shards, stuck, last_audit: audit } = now;
  const owned = total(now, "shards");
  const tone = (isFine: boolean) => (isFine ? "good" : "bad");
  return (
    <Panel title="Health">
      <ul class="console-list">
        <li class={tone(down.length === 0)}>
          {down.length === 0 ? "Every service is up." : `Down or unhealthy: ${down.join(", ")}.`}
        </li>
        <li class={tone(owned >= shards)}>
          {owned} of {shards} shards have an engine.
        </li>
        <li class={tone(audit?.faults === 0)}>
          {!audit
            ? "No wallet has said how its last audit went."
            : audit.faults === 0
              ? "The last audit found the books in order."
              : `The last audit found ${plural(audit.faults, "fault")}, with ${plural(audit.chips_drift, "chip")} out of place.`}
          {audit && <small>{formatDateTime(audit.at_ms)}</small>}
        </li>
        {stuck.length === 0 && <li class="good">No work is stuck.</li>}
        {stuck.map(({ kind, id }) => (
          <li key={kind + id} class="bad">
            {STUCK[kind] ?? kind}
            <small>
              {kind === "start" ? (
                <code>{id}</code>
              ) : (
                <a href={`/console/search?for=${id}`}>
                  <code>{id}</code>
                </a>
              )}
            </small>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Maintenance({ notice }: { notice: string }) {
  return (
    <Panel title="Maintenance">
      <p class={notice ? "bad" : undefined}>{notice || "New games can start."}</p>
      <div class="console-actions">
        {notice ? (
          <Action
            key="end"
            label="Allow new games"
            title="Allow new games"
            text="The notice goes, and games can start again."
            send={(body) => api.post("/staff/maintenance/end", { body })}
          />
        ) : (
          <Action
            key="start"
            label="Stop new games"
            title="Stop new games"
            text="No game starts until you allow it again. Running games go on."
            reasonLabel="Reason, which players see"
            isGrave
            send={(body) => api.post("/staff/maintenance/start", { body })}
          />
        )}
      </div>
    </Panel>
  );
}

function Queues() {
  const { value, error } = useLoaded(() => api.get("/queues"), [], { everyMs: POLL_MS });
  return (
    <Panel title="Queues">
      {error && <p class="bad">{error.message}</p>}
      {value?.queues.length === 0 && <p class="muted">Nobody is at a quick seat.</p>}
      <ul class="console-list">
        {value?.queues.map(({ queue, waiting, playing }) => (
          <li key={queue} class="row">
            <code>{queue}</code>
            {formatNumber(waiting)} waiting, {formatNumber(playing)} playing
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Instances({ instances }: { instances: Instance[] }) {
  return (
    <Panel title="Instances">
      <ul class="console-instances">
        {instances.map(({ service, host, version, started_ms, healthy, ...load }, index) => (
          <li key={index}>
            <b>{service}</b> {!healthy && <span class="tag absent">Unhealthy</span>}
            {load.sockets !== null && plural(load.sockets, "socket")}
            {load.shards !== null &&
              `${plural(load.games ?? 0, "game")}, ${plural(load.shards, "shard")}`}
            <small>
              {host} · {version} · since {formatDateTime(started_ms)}
            </small>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
