import json

import pytest

from spades_cluster.ports_and_urls import free_port
from spades_lab.load.stats import LoadStats
from tests.support.processes import spades


@pytest.mark.slow
async def test_a_crowd_sits_with_each_other_and_its_moves_are_measured(rig):
    code, out, errors = await spades(
        "load", "--url", rig.url, "--players", 8, "--think", 0.01, "--seconds", 3, "--json"
    )
    results = json.loads(out)
    assert (code, results["players"], results["errors"], results["bot_seats"]) == (0, 8, 0, 0)
    assert results["moves_per_second"] > 0
    assert 0 < results["latency_ms_p50"] <= results["latency_ms_p99"]
    assert "8 of 8 players seated" in errors


@pytest.mark.slow
async def test_a_platform_that_is_not_there_gets_a_clear_error():
    code, _, errors = await spades("load", "--url", f"127.0.0.1:{free_port()}", "--players", 4)
    assert (code, "Can't sign up at" in errors, "Traceback" in errors) == (1, True, False)


def test_a_move_is_timed_until_the_last_seat_has_it():
    stats = LoadStats()
    for _ in range(2):
        stats.joined_game("game")
    stats.begin()
    stats.acted("game", turn=4, due_at=0)
    stats.saw_turn("game", turn=5)
    assert stats.latencies == []
    stats.saw_turn("game", turn=5)
    assert len(stats.latencies) == 1


def test_a_move_that_never_arrives_is_an_error():
    stats = LoadStats()
    stats.joined_game("game")
    stats.begin()
    stats.acted("game", turn=4, due_at=0)
    stats.end()
    stats.count_lost_moves()
    assert stats.summary(players=1)["errors"] == 1


async def test_a_mistyped_queue_is_refused_at_once(rig):
    code, _, errors = await spades("load", "--url", rig.url, "--players", 1, "--queue", "pairs")
    assert (code, "--queue must be one of pairs-6k" in errors) == (1, True)
