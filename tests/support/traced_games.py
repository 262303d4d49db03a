"""Real games with tracing on, and finding their traces."""

import asyncio
import contextlib
import json
from dataclasses import dataclass
from secrets import token_hex

import httpx
import pytest

from spades_client import Client
from spades_runtime.ids import session_id_of
from tests.support.economy_files import one_hand_economy
from tests.support.processes import Up
from tests.support.rig import play_out, refused, start_table
from tests.support.waiting import until

GAME = "spades.game.id"
PASSWORD, QUERY = "a long and rare passphrase", "words-in-a-query"
SECRET = token_hex(24)
CALLERS_TRACE = "4bf92f3577b34da6a3ce929d0e0e4736"
RESUMED = "start"
"""The root of a start that took so long that a lobby took it up as abandoned."""
STEPS_OF_A_START = {
    "matchmaker: quick seat",
    "lobby: start",
    "gateway: receive player.*",
    "lobby: INSERT starts",
    "lobby: WalletService/Hold",
    "wallet: WalletService/Hold",
    "wallet: INSERT postings",
    "wallet: COMMIT",
    "engine: INSERT games",
    "lobby: batch StartSteps.mark_started",
}


@dataclass
class Played:
    platform: Up
    collector: object
    quick_games: list[str]
    hosted_game: str
    secrets: list[str]

    async def trace(self, name, game, steps):
        """Waits for a trace that has the game's span of this name, all the steps, and no gap."""
        missing = steps

        async def find():
            nonlocal missing
            spans = await self.collector.spans()
            for each in (it for it in spans if (it.name, it.attributes.get(GAME)) == (name, game)):
                trace = [it for it in spans if it.trace_id == each.trace_id]
                missing = steps - {
                    f"{it.service.removeprefix('spades-')}: {it.name}" for it in trace
                }
                if not missing and {it.parent_id for it in trace} <= {"", *(it.id for it in trace)}:
                    return trace
            return None

        try:
            return await until(find, every=0.5)
        except TimeoutError:
            pytest.fail(f"No whole trace of {name}; it lacks {missing or 'a parent'}.")

    def log_lines(self):
        logs = [self.platform.log, *self.platform.data.glob("logs/[wegml]*.log")]
        lines = "".join(log.read_text() for log in logs).split("\n")[:-1]
        return [json.loads(line) for line in lines if line.startswith("{")]


@contextlib.asynccontextmanager
async def traced_games(folder, collector, way, *arguments):
    """Plays two quick seats and a hosted table to their ends. `way` is `Up` or `ClusterUp`."""
    async with contextlib.AsyncExitStack() as stack:
        await stack.enter_async_context(collector.running(folder))
        variables = collector.variables | {
            "OTEL_SPADES_MOVE_RATIO": "1",
            "OTEL_BSP_SCHEDULE_DELAY": "200",
            "SPADES_SECRET": SECRET,
            "SPADES_ECONOMY_FILE": str(one_hand_economy(folder / "economy.toml")),
        }
        platform = await stack.enter_async_context(way(folder / "data", *arguments, **variables))
        players = [await stack.enter_async_context(await Client.guest(platform.url)) for _ in "abc"]
        secrets = [SECRET, PASSWORD, QUERY]
        secrets += await use_an_account(platform.url, players[0])

        host = players[2]
        table = await host.host("solo", hand_limit=1, entry=500, private=True)
        await start_table(host, table.id)
        await asyncio.gather(players[0].queue("solo-5k"), players[1].queue("pairs-6k"))
        games = [over.game for over in await asyncio.gather(*map(play_out, players))]

        for player, game in zip(players, games, strict=True):
            record = await player.record(game)
            secrets += [record.proof.seed, *filter(None, record.proof.contributions)]
            secrets += [player.token, session_id_of(player.token)]
        await ask_as_a_browser(platform.url, host.token, table.id)
        yield Played(platform, collector, games[:2], games[2], [*secrets, table.id])


async def use_an_account(url, player):
    """Returns the recovery codes."""
    credentials = {"username": "traced", "password": PASSWORD}
    account = await player.api.call(dict, "POST", "/me/account", **credentials)
    with refused("wrong_password"):
        await Client.sign_in(url, "traced", f"not {PASSWORD}")
    return account["recovery_codes"]


async def ask_as_a_browser(url, token, code):
    headers = {"authorization": f"Bearer {token}"}
    async with httpx.AsyncClient(
        base_url=url, headers=headers, trust_env=False, timeout=60
    ) as http:
        for path in ("/healthz", "/readyz", "/api/v1/status", f"/t/{code}", f"/api/v1/no/{code}"):
            await http.get(path)
        callers = {
            "traceparent": f"00-{CALLERS_TRACE}-00f067aa0ba902b7-01",
            "tracestate": f"note={QUERY}",
            "baggage": f"note={QUERY}",
        }
        await http.get(f"/api/v1/tables/{code}", params={"key": QUERY}, headers=callers)
