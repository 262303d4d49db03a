import json

import pytest

from spades_cluster.ports import free_port
from spades_lab.load.tally import Tally
from tests.support.processes import spades


@pytest.mark.slow
async def test_a_crowd_sits_with_each_other_and_its_moves_are_measured(rig):
    code, out, errors = await spades(
        "load", "--url", rig.url, "--players", 8, "--think", 0.01, "--seconds", 3, "--json"
    )
    figures = json.loads(out)
    assert (code, figures["players"], figures["errors"], figures["bot_seats"]) == (0, 8, 0, 0)
    assert figures["moves_per_second"] > 0
    assert 0 < figures["latency_ms_p50"] <= figures["latency_ms_p99"]
    assert "8 of 8 players seated" in errors


@pytest.mark.slow
async def test_a_platform_that_is_not_there_gets_a_clear_error():
    code, _, errors = await spades("load", "--url", f"127.0.0.1:{free_port()}", "--players", 4)
    assert (code, "Can't sign up at" in errors, "Traceback" in errors) == (1, True, False)


def test_a_move_is_timed_until_the_last_seat_has_it():
    tally = Tally()
    for _ in range(2):
        tally.sat_down("game")
    tally.begin()
    tally.acted("game", turn=4, due_at=0)
    tally.was_told("game", turn=5)
    assert tally.latencies == []
    tally.was_told("game", turn=5)
    assert len(tally.latencies) == 1


def test_a_move_that_never_arrives_is_an_error():
    tally = Tally()
    tally.sat_down("game")
    tally.begin()
    tally.acted("game", turn=4, due_at=0)
    tally.end()
    tally.give_up_on_the_rest()
    assert tally.figures(players=1)["errors"] == 1


async def test_a_mistyped_queue_is_refused_at_once(rig):
    code, _, errors = await spades("load", "--url", rig.url, "--players", 1, "--queue", "pairs")
    assert (code, "--queue must be one of pairs-6k" in errors) == (1, True)
