"""Runs one scenario on a private cluster, and measures the resources that it used."""

import asyncio
import contextlib
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

from spades_cluster.cluster import Cluster
from spades_cluster.data_folder import DataFolder
from spades_cluster.ports_and_urls import free_port
from spades_lab.bench.presence import following_friends, make_friends
from spades_lab.bench.real_mix import measure_real_mix
from spades_lab.bench.resource_usage import ResourceUsage
from spades_lab.bench.scenarios import Results, Scenario
from spades_lab.bench.seed_history import seed_history
from spades_lab.bench.spectators import watching
from spades_lab.bench.swiss import measure_swiss
from spades_lab.load.run import Load, Plan, ShowProgress, connected_players
from spades_runtime.settings import ServiceName, Settings

_ENVIRONMENT = {
    "SPADES_UNLIMITED_ADDRESSES": "127.0.0.1",
    "SPADES_ECONOMY_FILE": str(Path(__file__).with_name("economy.toml")),
}
_PAGES, _MEMORY_EVERY_SECONDS = 1200, 120
_PAGE_READERS = 50
_REBALANCING_SECONDS = 5


async def measure(scenario: Scenario, report: ShowProgress) -> Results:
    players = scenario.players
    async with _private_cluster(scenario) as (cluster, url):
        empty = ResourceUsage.of(cluster)
        plan = Plan(url, players, scenario.think_seconds, scenario.queue)
        async with connected_players(plan, report) as load:
            if scenario.swiss_rounds:
                return await measure_swiss(cluster, load, scenario)
            if scenario.is_real_mix:
                return await measure_real_mix(cluster, url, load, scenario)
            connected = ResourceUsage.of(cluster)
            results: Results = {
                "all_seated_seconds": round(await load.seat(), 1),
                "cpu_ms_per_table_seated": ResourceUsage.of(cluster).cpu_ms_each(
                    connected, players / 4
                ),
            }
            await load.settle(scenario.warm_up_seconds)
            async with watching(url, scenario.spectators):
                results |= await _measure_window(cluster, load, scenario, empty)
            if scenario.then_with_friends:
                results |= await _measure_presence(cluster, load, scenario, empty, results)
            if games := scenario.then_again_with_past_games:
                database_url = cluster.connection_settings["database_url"]
                results["history"] = await seed_history(database_url, games)
                load.stats.errors.clear()
                await load.settle()
                again = await _measure_window(cluster, load, scenario, empty)
                results |= {f"with_history_{key}": it for key, it in again.items()}
            if scenario.then_reconnect:
                results["all_back_seconds"] = round(await load.reconnect(), 1)
                await load.settle(seconds=20)  # Time for a turn that was missed to run out.
                results["marked_away_once_back"] = load.stats.marked_away
                results["errors_once_back"] = dict(load.stats.errors) or 0
            if scenario.then_roll_engines:
                results["longest_pause_seconds"] = await _roll_engines(cluster, load)
                results["errors_once_rolled"] = dict(load.stats.errors) or 0
            return results


async def _measure_presence(
    cluster: Cluster, load: Load, scenario: Scenario, empty: ResourceUsage, without: Results
) -> Results:
    database_url = cluster.connection_settings["database_url"]
    await make_friends(database_url, load.players)
    async with following_friends(database_url, load.players):
        await load.settle(scenario.seconds)  # Until each has been told where all their friends are.
        moves_before = load.stats.friends_moved
        cpu = (await _measure_window(cluster, load, scenario, empty))["cpu_us_per_move"]
    added = cpu["all"] / without["cpu_us_per_move"]["all"] - 1
    return {
        "with_presence_cpu_us_per_move": cpu,
        "friends_moved_frames": load.stats.friends_moved - moves_before,
        "cpu_added_percent": round(100 * added, 1),
    }


async def _roll_engines(cluster: Cluster, load: Load) -> float:
    """Restarts each in turn. Returns the longest that a move took meanwhile."""
    load.stats.begin()
    for engine in cluster.instances[ServiceName.ENGINE]:
        await engine.process.stop()
        await engine.process.start()
        await load.settle(_REBALANCING_SECONDS)
    await load.end_measuring()
    return round(max(load.stats.latencies), 2)


async def _measure_window(
    cluster: Cluster, load: Load, scenario: Scenario, empty: ResourceUsage
) -> Results:
    stats, players, samples = load.stats, scenario.players, [ResourceUsage.of(cluster)]
    measuring = asyncio.create_task(load.measure(scenario.seconds))
    while not measuring.done():
        await asyncio.wait([measuring], timeout=_MEMORY_EVERY_SECONDS)
        samples.append(await asyncio.to_thread(ResourceUsage.of, cluster))
    measuring.result()
    before, after, memory = samples[0], samples[-1], [it.kib_each(empty, players) for it in samples]
    results = stats.summary(players) | {
        "cpu_us_per_move": after.cpu_us_each(before, len(stats.latencies) or 1),
        "kib_per_player": memory[-1],
        "gateway_and_engine_kib_over_time": [it["gateway"] + it["engine"] for it in memory],
    }
    if stats.games_finished:
        results["cpu_ms_per_game_with_its_moves"] = after.cpu_ms_each(before, stats.games_finished)
    if scenario.then_pages:
        async with load.paused():
            before = ResourceUsage.of(cluster)
            await load.read_pages(_PAGES)
            results["cpu_us_per_page"] = ResourceUsage.of(cluster).cpu_us_each(before, _PAGES)
            results["slowest_page_ms"] = await load.time_pages(_PAGE_READERS)
    return results


@contextlib.asynccontextmanager
async def _private_cluster(scenario: Scenario) -> AsyncIterator[tuple[Cluster, str]]:
    """One of each service, but no bot worker where every seat is a human's."""
    settings = Settings.apart(port=free_port())
    with tempfile.TemporaryDirectory(prefix="spades-bench-") as folder:
        replicas = {
            ServiceName.BOTS: int(scenario.is_real_mix),
            ServiceName.ENGINE: 2 if scenario.then_roll_engines else 1,
        }
        environment = _ENVIRONMENT | {"SPADES_PACE": "1" if scenario.is_real_mix else "0"}
        cluster = Cluster(settings, DataFolder(Path(folder)), replicas, environment=environment)
        async with cluster.running():
            yield cluster, f"http://127.0.0.1:{settings.port}"
