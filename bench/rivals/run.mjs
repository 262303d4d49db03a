import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Load } from "./load.mjs";
import { SEATS } from "./rules.mjs";
import { startServer } from "./server_process.mjs";

const USAGE = "Usage: node run.mjs boardgame|colyseus [--tables N] [--think SECONDS] [--seconds N]";
const PACKAGES = { boardgame: "boardgame.io", colyseus: "@colyseus/core" };
const WARM_UP_MS = 5_000;
const SEATING_AND_STOPPING_MS = 120_000;
const SATURATED_CORE_SHARE = 0.9;

function fail(message, status = 1) {
  console.error(message);
  process.exit(status);
}

function readOptions() {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      tables: { type: "string", default: "200" },
      think: { type: "string", default: "0" },
      seconds: { type: "string", default: "20" },
    },
  });
  const [rival] = positionals;
  const [tables, think, seconds] = [values.tables, values.think, values.seconds].map(Number);
  if (positionals.length !== 1 || !Object.hasOwn(PACKAGES, rival)) throw Error("Name one server.");
  if (!Number.isInteger(tables) || tables < 1) throw Error("Give --tables a whole number from 1.");
  if (!Number.isFinite(think) || think < 0) throw Error("Give --think a number from 0.");
  if (!Number.isFinite(seconds) || seconds <= 0) throw Error("Give --seconds a number above 0.");
  return { rival, tables, thinkMs: think * 1000, windowMs: seconds * 1000 };
}

function installedVersion(name) {
  const manifest = new URL(`node_modules/${name}/package.json`, import.meta.url);
  return JSON.parse(readFileSync(manifest, "utf8")).version;
}

const rounded = (value) => Number(value.toFixed(2));
const percentile = (sorted, percent) => sorted[Math.ceil((sorted.length * percent) / 100) - 1];

async function measure({ rival, tables, thinkMs, windowMs }) {
  const limitMs = SEATING_AND_STOPPING_MS + WARM_UP_MS + windowMs + 2 * thinkMs;
  setTimeout(() => fail("The run overran its time; try fewer --tables."), limitMs);

  const clients = await import(`./${rival}/clients.mjs`);
  const server = await startServer(new URL(`${rival}/server.mjs`, import.meta.url), (status) =>
    fail(`The server stopped early (${status}).`),
  );
  const empty = await server.usage();
  const load = new Load(clients, server.url, thinkMs);
  await load.seat(tables);
  load.start();
  await sleep(WARM_UP_MS);

  const before = await server.usage();
  const startMs = performance.now();
  load.takeLatenciesMs();
  await sleep(windowMs);
  const after = await server.usage();
  const seconds = (performance.now() - startMs) / 1000;
  const latenciesMs = Float64Array.from(load.takeLatenciesMs()).sort();
  await load.stop();

  for (const message of new Set(load.errors.map(String))) console.error(message);
  if (load.tables.some((table) => table.showsAnothersHand())) fail("A client saw another's hand.");
  if (latenciesMs.length === 0) fail("No moves were made; raise --seconds or lower --think.");

  const players = tables * SEATS.length;
  const cpuUs = after.cpuUs - before.cpuUs;
  const coreShare = cpuUs / 1e6 / seconds;
  if (thinkMs === 0 && coreShare < SATURATED_CORE_SHARE) {
    const percent = Math.round(coreShare * 100);
    console.error(`The server used ${percent}% of a core, so it could make more moves a second.`);
  }
  return {
    server: PACKAGES[rival],
    version: installedVersion(PACKAGES[rival]),
    players,
    moves_per_second: rounded(latenciesMs.length / seconds),
    cpu_us_per_move: rounded(cpuUs / latenciesMs.length),
    kib_per_player: rounded((after.rssBytes - empty.rssBytes) / 1024 / players),
    latency_ms_p50: rounded(percentile(latenciesMs, 50)),
    latency_ms_p99: rounded(percentile(latenciesMs, 99)),
    errors: load.errors.length,
  };
}

// Left to itself, a signal would skip the `exit` handler that stops the server.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

let options;
try {
  options = readOptions();
} catch (error) {
  fail(`${error.message}\n${USAGE}`, 2);
}
const result = await measure(options);
process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit());
