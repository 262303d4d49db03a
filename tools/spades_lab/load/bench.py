"""`make bench`: applies loads to a private cluster and to the rivals, and prints what each cost."""

import argparse
import asyncio
import contextlib
import json
import sys
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rich.console import Console

from spades_cluster.cluster import Cluster
from spades_cluster.data_folder import DataFolder
from spades_cluster.ports import free_port
from spades_lab.load.run import Plan, Report, connected_crowd
from spades_lab.load.usage import Usage
from spades_runtime.process import run_to_the_end
from spades_runtime.settings import ServiceName, Settings

_ENVIRONMENT = {"SPADES_PACE": "0", "SPADES_UNLIMITED_ADDRESSES": "127.0.0.1"}


@dataclass(frozen=True)
class Scenario:
    players: int
    think_seconds: float
    seconds: float
    with_rivals: bool = False
    then_reconnect: bool = False


SCENARIOS = {
    "steady": Scenario(800, 0.4, 20, with_rivals=True),
    "flat-out": Scenario(800, 0, 20, with_rivals=True),
    "one-table": Scenario(4, 0.1, 10),
    "rush": Scenario(2000, 2, 10),
    "thousand": Scenario(1000, 2, 60),
    "crowd": Scenario(10_000, 2, 300, then_reconnect=True),
    "soak": Scenario(2000, 0.5, 1200),
}
USUAL = ("steady", "flat-out", "one-table", "rush")


@contextlib.asynccontextmanager
async def private_cluster() -> AsyncIterator[tuple[Cluster, str]]:
    """One of each service and no bot worker, since every seat is a human's."""
    settings = Settings.apart(port=free_port())
    with tempfile.TemporaryDirectory(prefix="spades-bench-") as folder:
        replicas = {ServiceName.BOTS: 0}
        cluster = Cluster(settings, DataFolder(Path(folder)), replicas, environment=_ENVIRONMENT)
        async with cluster.running():
            yield cluster, f"http://127.0.0.1:{settings.port}"


async def measure_ours(scenario: Scenario, report: Report) -> dict[str, Any]:
    players = scenario.players
    async with private_cluster() as (cluster, url):
        empty = Usage.of(cluster)
        async with connected_crowd(Plan(url, players, scenario.think_seconds), report) as load:
            seated_in = await load.seat()
            before = Usage.of(cluster)
            await load.measure(scenario.seconds)
            after = Usage.of(cluster)
            back_in = await load.reconnect() if scenario.then_reconnect else None
            return load.tally.figures(players) | {
                "all_seated_seconds": round(seated_in, 1),
                "all_back_seconds": back_in and round(back_in, 1),
                "cpu_us_per_move": after.cpu_us_each(before, len(load.tally.latencies) or 1),
                "kib_per_player": after.kib_each(empty, players),
                "kib_per_player_at_first": before.kib_each(empty, players),
            }


async def measure_rival(name: str, scenario: Scenario, folder: Path) -> dict[str, Any]:
    options = {
        "tables": scenario.players // 4,
        "think": scenario.think_seconds,
        "seconds": scenario.seconds,
    }
    arguments = [word for key, value in options.items() for word in (f"--{key}", str(value))]
    process = await asyncio.create_subprocess_exec(
        "node", "run.mjs", name, *arguments, cwd=folder, stdout=asyncio.subprocess.PIPE
    )
    printed, _ = await process.communicate()
    if process.returncode:
        sys.exit(f"The run on {name} failed.")
    figures: dict[str, Any] = json.loads(printed.splitlines()[-1])
    return figures


async def bench(names: list[str], rivals: Path | None) -> None:
    console = Console(stderr=True)
    for name in names:
        scenario = SCENARIOS[name]
        with console.status(name) as status:
            figures = await measure_ours(scenario, status.update)
        if scenario.with_rivals and rivals:
            for rival in ("boardgame", "colyseus"):
                theirs = await measure_rival(rival, scenario, rivals)
                ratio = figures["cpu_us_per_move"]["all"] / theirs["cpu_us_per_move"]
                figures |= {rival: theirs, f"cpu_ratio_to_{rival}": round(ratio, 2)}
        lines = (
            f"  {key}: {json.dumps(it)}\n" for key, it in figures.items() if it not in (None, {})
        )
        sys.stdout.write(f"{name}\n{''.join(lines)}")
        sys.stdout.flush()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=SCENARIOS)
    parser.add_argument("--rivals", type=Path, help="the folder of the rivals' servers")
    given = parser.parse_args()
    run_to_the_end(bench(given.only or list(USUAL), given.rivals))
