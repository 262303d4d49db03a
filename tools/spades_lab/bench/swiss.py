"""How soon each round of a large Swiss tournament is dealt."""

import asyncio
import secrets
import time
from collections.abc import Sequence

from spades_cluster.cluster import Cluster
from spades_lab.bench.resource_usage import ResourceUsage
from spades_lab.bench.scenarios import Results, Scenario
from spades_lab.load.player import LoadPlayer
from spades_lab.load.run import Load

_ENTRY, _ENTERING_AT_ONCE, _POLL_SECONDS = 500, 50, 0.1


async def open_tournament(
    load: Load, players: Sequence[LoadPlayer], rounds: int
) -> tuple[str, float]:
    """Pairs, with an entry, in rounds of one hand. Returns its path and the time to enter."""
    organiser = players[0]
    credentials = {"username": secrets.token_hex(8), "password": secrets.token_hex(8)}
    await organiser.call("POST", "/me/account", **credentials)
    terms = {"name": "Benchmark", "rounds": rounds, "hands": 1, "entry": _ENTRY}
    path = f"/tournaments/{(await organiser.call('POST', '/tournaments', **terms))['id']}"
    few_at_once = asyncio.Semaphore(_ENTERING_AT_ONCE)

    async def enter(player: LoadPlayer) -> None:
        async with few_at_once:
            await player.call("PUT", f"{path}/entrants/me")

    return path, await load.stage("entered", map(enter, players))


async def measure_swiss(cluster: Cluster, load: Load, scenario: Scenario) -> Results:
    """Everyone follows the standings."""
    organiser, rounds = load.players[0], scenario.swiss_rounds
    load.pace.think_seconds = scenario.think_seconds
    path, entering = await open_tournament(load, load.players, rounds)
    before, started_at = ResourceUsage.of(cluster), time.monotonic()
    await organiser.call("POST", f"{path}/start")
    await load.stage(
        "finished", [_follow(it, path, rounds, len(load.players)) for it in load.players]
    )
    while (await organiser.call("GET", f"{path}?limit=1"))["state"] != "finished":
        await asyncio.sleep(_POLL_SECONDS)
    paid_at, after = time.monotonic(), ResourceUsage.of(cluster)
    ended = [started_at, *map(max, zip(*(it.ended_at for it in load.players), strict=True))]
    dealt = map(max, zip(*(it.dealt_at for it in load.players), strict=True))
    return {
        "all_entered_seconds": round(entering, 1),
        "all_dealt_seconds_by_round": [round(b - a, 1) for a, b in zip(ended, dealt, strict=False)],
        "paid_seconds": round(paid_at - ended[-1], 1),
        "cpu_ms_per_game_with_its_moves": after.cpu_ms_each(before, rounds * len(load.players) / 4),
        "marked_away": load.stats.marked_away,
        "errors": dict(load.stats.errors) or 0,
    }


async def _follow(player: LoadPlayer, path: str, rounds: int, entrants: int) -> None:
    """Between its games it asks as often as the web client does."""
    ask_at = 0.0
    while len(player.ended_at) < rounds:
        await asyncio.sleep(5 * _POLL_SECONDS)
        if len(player.ended_at) == len(player.dealt_at) > 0 and time.monotonic() > ask_at:
            await player.call("GET", f"{path}?limit=64")
            ask_at = time.monotonic() + 2 + 0.008 * entrants
