import json

import pytest

from spades_economy.economy_file import SHORTEST_TURN_SECONDS
from spades_lab.chaos.checks.violations import ViolationKind
from spades_lab.chaos.run import Plan, run_chaos
from spades_runtime.errors import CannotStart
from tests.support.processes import spades


@pytest.mark.slow
async def test_a_short_seeded_run_keeps_every_promise():
    faults = {"kill engine", "freeze engine", "restart nats", "crash postgres", "kill gateway"}
    faults |= {"cut engine from nats", "fail over postgres"}
    code, out, errors = await spades(
        *("chaos", "--seed", 7, "--faults", len(faults), "--players", 12, "--think", 0.1, "--json"),
        *("--spoilers", 0, "--pace", 0),
        *(f"--only={fault}" for fault in faults),
    )
    assert code == 0, out + errors
    summary = json.loads(out)
    assert {kind: summary[kind] for kind in ViolationKind} == dict.fromkeys(ViolationKind, 0)
    assert min(summary["games"], summary["tournaments"], summary["moves"]) > 0
    assert (summary["faults"], summary["pause_seconds_max"].keys()) == (len(faults), faults)


@pytest.mark.slow
async def test_no_spoiler_makes_a_turn_last_at_the_real_pace():
    code, out, errors = await spades(
        "chaos", "--no-faults", "--players", 0, "--seconds", 35, "--json"
    )
    assert code == 0, out + errors
    summary = json.loads(out)
    assert {kind: summary[kind] for kind in ViolationKind} == dict.fromkeys(ViolationKind, 0)
    assert {name for name, count in summary["spoiler_counts"].items() if count} == {
        "turns_left_unplayed",
        "backs_after_a_timeout",
        "pauses",
        "pauses_refused",
        "forfeits",
        "tickets_refused",
        "reloads",
        "sockets_cut",
    }
    assert summary["turn_seconds_max"] > SHORTEST_TURN_SECONDS, "No clock ever ran out."


@pytest.mark.parametrize(
    ("plan", "advice"),
    [
        (Plan(1, 1, 4, 0, only=["kil engine"]), "kill engine"),
        (Plan(1, 1, 4, 0, only=["kill engine"], injects_faults=False), "--no-faults"),
        (Plan(1, 1, 4, 0, injects_faults=False, max_faults=3), "--faults"),
        (Plan(1, 1, 0, 0), "--players"),
    ],
)
async def test_a_plan_that_makes_no_sense_is_refused_before_anything_starts(tmp_path, plan, advice):
    with pytest.raises(CannotStart, match=advice):
        await run_chaos(plan, tmp_path, print)
    assert list(tmp_path.iterdir()) == []
