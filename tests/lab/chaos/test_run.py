import json

import pytest

from spades_lab.chaos.checker import Kind
from spades_lab.chaos.run import Plan, run_chaos
from spades_runtime.errors import CannotStart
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


async def test_a_mistyped_fault_is_refused_before_anything_starts(tmp_path):
    with pytest.raises(CannotStart, match="kill engine"):
        await run_chaos(Plan(1, 1, 4, 0, only=["kil engine"]), tmp_path, print)
    assert list(tmp_path.iterdir()) == []
