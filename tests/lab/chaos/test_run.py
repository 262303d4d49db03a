import json

import pytest

from spades_lab.chaos.checker import Kind
from tests.platforms import spades


@pytest.mark.slow
async def test_a_short_seeded_run_keeps_every_promise():
    faults = ["kill engine", "freeze engine", "restart nats", "crash postgres", "kill gateway"]
    code, out, errors = await spades(
        *("chaos", "--seed", 7, "--seconds", 35, "--players", 12, "--think", 0.1, "--json"),
        *(f"--only={fault}" for fault in faults),
    )
    assert code == 0, out + errors
    figures = json.loads(out)
    assert {kind: figures[kind] for kind in Kind} == dict.fromkeys(Kind, 0)
    assert min(figures["faults"], figures["games"], figures["moves"]) > 0
