"""The traces of real games, on a cluster and in one process."""

import socket

import pytest

from spades_client import Client
from spades_cluster.ports_and_urls import free_port
from spades_lab.chaos.checks.visible_cards import cards_named
from tests.support.collectors import OtlpReceiver
from tests.support.processes import ClusterUp, Up, spades
from tests.support.rig import play_out, start_table
from tests.support.traced_games import CALLERS_TRACE, GAME, RESUMED, STEPS_OF_A_START, traced_games
from tests.support.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture(
    scope="module", params=[(ClusterUp, "--bot-workers", "0"), (Up,)], ids=["cluster", "up"]
)
async def played(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tracing")
    async with traced_games(folder, OtlpReceiver(), *request.param) as games:
        yield games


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
