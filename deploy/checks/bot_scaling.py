"""`make check-scaling`: adds and removes bot workers under load, by the shipped ScaledObject.

A private cluster on loopback plays tables of one person and three `expert` bots. The people are
slow, then quick, then slow again. It fails unless workers come and go with no decision late.
"""

import argparse
import asyncio
import contextlib
import random
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil

from deploy.checks.autoscaler import SYNC_SECONDS, Autoscaler
from deploy.checks.bot_workers import BotWorkers
from spades_cluster.cluster import Cluster
from spades_cluster.data_folder import DataFolder
from spades_cluster.ports_and_urls import free_port
from spades_lab.load.run import Plan, connected_players
from spades_runtime.lifecycle.run_until_signal import run_to_completion
from spades_runtime.settings import ServiceName, Settings
from tests.deploy.monitoring_files import autoscalers
from tests.deploy.prometheus import scraping
from tests.support.waiting import until

_SLOW_THINK_SECONDS, _QUICK_THINK_SECONDS = 8, 0.3
_ARRIVING_SECONDS = 30
_RUSH_BEGINS, _RUSH_ENDS, _LATEST_END = 45, 195, 1500
_COLUMNS = {
    "decisions/s": "sum(rate(spades_bot_decision_seconds_count[1m]))",
    "cut short/s": "sum(rate(spades_bot_decisions_cut_short_total[1m]))",
    "late so far": "sum(spades_bot_fallbacks_total)",
}


async def check(autoscaler, tables, folder):
    settings = Settings.apart(port=free_port())
    variables = {"SPADES_UNLIMITED_ADDRESSES": "127.0.0.1"}
    cluster = Cluster(
        settings, DataFolder(folder / "data"), {ServiceName.BOTS: 0}, environment=variables
    )
    async with contextlib.AsyncExitStack() as stack:
        enter = stack.enter_async_context
        await enter(cluster.running())
        workers = BotWorkers(cluster, await enter(httpx.AsyncClient(trust_env=False)), folder)
        stack.push_async_callback(workers.scale_to, 0)
        await workers.scale_to(autoscaler.replicas)
        job = {
            "job_name": "spades",
            "scrape_interval": "15s",
            "file_sd_configs": [{"files": [str(workers.targets_file)]}],
        }
        prometheus = await enter(scraping(folder, job))
        await _until_all_ready(workers, autoscaler.replicas)
        plan = Plan(f"http://127.0.0.1:{settings.port}", tables, _SLOW_THINK_SECONDS, queue="")
        load = await enter(connected_players(plan, lambda _: None))
        load.pace.think_seconds = _SLOW_THINK_SECONDS
        await load.stage("seated", map(_play_with_bots, load.players))
        most_ready = await _follow(autoscaler, workers, prometheus, load.pace)
        await _until_scraped_again(prometheus)
        late = await prometheus.value(_COLUMNS["late so far"])
        decisions = await prometheus.value(
            "sum(max_over_time(spades_bot_decision_seconds_count[1h]))"
        )
    _print(
        f"{decisions:,.0f} decisions, {late:,.0f} late. "
        f"Workers: {autoscaler.fewest}, then {most_ready}, then {autoscaler.replicas}. "
        f"Players' errors: {dict(load.stats.errors) or 'none'}."
    )
    if most_ready == autoscaler.fewest:
        _print("The rush added no worker. Try more --tables.")
    return late == 0 and most_ready > autoscaler.replicas == autoscaler.fewest


def _shipped_autoscaler(hurry):
    spec = autoscalers()["bots"]
    down = spec["advanced"]["horizontalPodAutoscalerConfig"]["behavior"]["scaleDown"]
    down["stabilizationWindowSeconds"] /= hurry
    down["policies"][0]["periodSeconds"] /= hurry
    return Autoscaler(spec)


async def _follow(autoscaler, workers, prometheus, pace):
    """Until the rush and its workers have gone. Returns the most that were ready at once."""
    _print("second", "people", "backlog", "workers", "ready", *_COLUMNS, "machine's CPU")
    began, most_ready = time.monotonic(), 0
    for second in range(0, _LATEST_END, SYNC_SECONDS):
        await asyncio.sleep(began + second - time.monotonic())
        is_rush = _RUSH_BEGINS <= second < _RUSH_ENDS
        pace.think_seconds = _QUICK_THINK_SECONDS if is_rush else _SLOW_THINK_SECONDS
        backlog = await prometheus.value(autoscaler.query)
        await workers.scale_to(autoscaler.sync(second, backlog))
        ready = await workers.count_ready()
        most_ready = max(most_ready, ready)
        _print(
            second,
            "quick" if is_rush else "slow",
            f"{backlog or 0:.2f}",
            autoscaler.replicas,
            ready,
            *[f"{await prometheus.value(query) or 0:.1f}" for query in _COLUMNS.values()],
            f"{psutil.cpu_percent():.0f}%",
        )
        if second >= _RUSH_ENDS and autoscaler.replicas == autoscaler.fewest:
            break
    return most_ready


async def _play_with_bots(host):
    await asyncio.sleep(random.uniform(0, _ARRIVING_SECONDS))  # So that the hands aren't in step.
    table = await host.call("POST", "/tables", game="pairs", bot_level="expert", target=1000)
    for step in ("bots", "bots", "bots", "start"):
        await host.call("POST", f"/tables/{table['id']}/{step}")


async def _until_all_ready(workers, count):
    async def are_ready():
        return await workers.count_ready() == count

    await until(are_ready, seconds=300, every=1)


async def _until_scraped_again(prometheus):
    """Late enough to count a decision that the last worker to go had left unanswered."""
    soonest = await prometheus.now() + 2
    await until(
        lambda: prometheus.query(f"timestamp(spades_bot_fallbacks_total) > {soonest}"), every=1
    )


def _print(*cells):
    line = "".join(f"{cell:>14}" for cell in cells)
    sys.stdout.write(f"{line}\n")
    sys.stdout.flush()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100, help="enough to overload two workers")
    parser.add_argument("--hurry", type=int, default=1, help="divides the waits before a removal")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="spades-scaling-") as scratch:
        run = check(_shipped_autoscaler(given.hurry), given.tables, Path(scratch))
        sys.exit(0 if run_to_completion(run) else 1)
