"""Real games with tracing on: a cluster that sends to Jaeger, and one process that sends OTLP."""

import asyncio
import contextlib
import json
import socket
from dataclasses import dataclass
from secrets import token_hex

import httpx
import pytest

from spades_client import Client
from spades_cluster.ports_and_urls import free_port
from spades_lab.chaos.checks.visible_cards import cards_named
from spades_runtime.ids import session_id_of
from tests.support.collectors import Jaeger, OtlpReceiver
from tests.support.economy_files import one_hand_economy
from tests.support.processes import ClusterUp, Up, spades
from tests.support.rig import play_out, refused, start_table
from tests.support.waiting import until

pytestmark = pytest.mark.slow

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
    collector: Jaeger | OtlpReceiver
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


@pytest.fixture(scope="module", params=["cluster to Jaeger", "one process over OTLP"])
async def played(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tracing")
    is_cluster = request.param.startswith("cluster")
    async with contextlib.AsyncExitStack() as stack:
        collector = Jaeger() if is_cluster else OtlpReceiver()
        await stack.enter_async_context(collector.running(folder))
        variables = collector.variables | {
            "OTEL_SPADES_MOVE_RATIO": "1",
            "OTEL_BSP_SCHEDULE_DELAY": "200",
            "SPADES_SECRET": SECRET,
            "SPADES_ECONOMY_FILE": str(one_hand_economy(folder / "economy.toml")),
        }
        way, arguments = (ClusterUp, ["--bot-workers", "0"]) if is_cluster else (Up, [])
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


def roots_of(spans):
    return {span.name for span in spans if not span.parent_id}


async def test_each_quick_seats_start_is_one_trace_from_the_matchmaker_on(played):
    for game in played.quick_games:
        trace = await played.trace("start", game, STEPS_OF_A_START)
        assert roots_of(trace) - {RESUMED} == {"quick seat"}
        assert {span.attributes.get(GAME, game) for span in trace} == {game}


async def test_a_hosted_tables_start_is_one_trace_from_the_hosts_request_on(played):
    steps = {"gateway: POST /api/v1/tables/{code}/start", "wallet: WalletService/Hold"}
    await played.trace("start", played.hosted_game, steps)


async def test_each_payout_is_one_trace_through_the_outbox_the_wallet_and_the_lobby(played):
    steps = {
        "engine: INSERT outbox",
        "engine: request results.wallet",
        "wallet: INSERT postings",
        "lobby: DELETE seats",
        "engine: DELETE outbox",
    }
    for game in [*played.quick_games, played.hosted_game]:
        assert roots_of(await played.trace("payout", game, steps)) == {"payout"}


async def test_a_sampled_move_is_followed_to_the_database_and_back(played):
    steps = {"gateway: move", "engine: act", "engine: INSERT steps", "gateway: receive game.*"}
    await played.trace("move", played.hosted_game, steps)


async def test_log_lines_have_the_id_of_their_games_trace(played):
    for game in played.quick_games:
        [start, *_] = await played.trace("start", game, {"matchmaker: quick seat"})
        [payout, *_] = await played.trace("payout", game, {"wallet: pay"})
        ids = {
            it["event"]: it.get("trace_id") for it in played.log_lines() if it.get("game") == game
        }
        assert ids["game_started"] == start.trace_id
        assert ids["game_finished"] == ids["escrow_closed"] == payout.trace_id
        if isinstance(played.collector, Jaeger):
            found = await played.collector.search("spades-lobby", "start", {GAME: game})
            assert found == [start.trace_id]


async def all_spans(played):
    """Once the last request's have come from the gateway and the lobby, and the last payout's."""

    async def has_the_last():
        spans = await played.collector.spans()
        return len({it.service for it in spans if it.trace_id == CALLERS_TRACE}) >= 2

    await until(has_the_last, every=0.5)
    for game in [*played.quick_games, played.hosted_game]:
        await played.trace("payout", game, {"engine: DELETE outbox", "wallet: pay"})
    return await played.collector.spans()


async def test_a_request_joins_its_callers_trace_and_polling_and_probes_begin_none(played):
    spans = await all_spans(played)
    assert "GET /api/v1/tables/{code}" in {it.name for it in spans if it.trace_id == CALLERS_TRACE}
    others = {name for name in roots_of(spans) if " /api/v1/" not in name}
    assert others - {RESUMED} == {"quick seat", "payout", "move", "bot move", "GET"}
    assert [it.name for it in spans if "status" in it.name or "Health" in it.name] == []


async def test_no_span_holds_a_card_a_seed_a_token_or_a_code(played):
    exported = "\n".join(span.text for span in await all_spans(played))
    assert "POST /api/v1/me/account" in exported
    assert not cards_named(exported.encode())
    assert [secret for secret in played.secrets if secret in exported] == []


async def test_a_collector_that_never_answers_stops_neither_play_nor_shutdown(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        variables = {
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{silent.getsockname()[1]}",
            "OTEL_EXPORTER_OTLP_TIMEOUT": "3600",
            "OTEL_SPADES_MOVE_RATIO": "1",
            "OTEL_BSP_MAX_QUEUE_SIZE": "16",
        }
        async with Up(tmp_path / "data", **variables) as platform:
            async with await Client.guest(platform.url) as player:
                await start_table(player, (await player.host("solo", hand_limit=1)).id)
                assert (await play_out(player)).winners
            assert await platform.stop() == 0
    assert "Queue full" in platform.log.read_text()


async def test_a_cluster_with_a_bad_variable_says_so_in_a_line_and_starts_nothing(tmp_path):
    arguments = "cluster", "--port", free_port(), "--data", tmp_path / "data"
    code, _, errors = await spades(*arguments, OTEL_TRACES_EXPORTER="jaeger")
    assert code == 1
    assert errors == "OTEL_TRACES_EXPORTER must be one of otlp, zipkin, console, none.\n"
    assert not (tmp_path / "data" / "logs").exists()
