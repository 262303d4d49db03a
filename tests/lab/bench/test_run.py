import pytest

from spades_lab.bench import run
from spades_lab.bench.scenarios import Scenario


@pytest.mark.slow
async def test_a_scenario_counts_every_process_and_plays_on_while_its_engines_restart(monkeypatch):
    monkeypatch.setattr(run, "_REBALANCING_SECONDS", 0.5)
    monkeypatch.setattr("spades_lab.load.run._THINK_WHILE_SEATING_SECONDS", 0.1)
    scenario = Scenario(8, 0.1, 4, "long", warm_up_seconds=0, then_roll_engines=True)
    results = await run.measure(scenario, lambda progress: None)
    assert results["moves"] > 0
    assert results["cpu_us_per_move"].keys() >= {"gateway", "engine", "postgres", "nats"}
    assert (results["errors"], results["errors_once_rolled"]) == (0, 0)


@pytest.mark.slow
async def test_a_swiss_times_the_deal_of_each_round():
    results = await run.measure(Scenario(8, 0, 0, "", swiss_rounds=2), lambda progress: None)
    assert (len(results["all_dealt_seconds_by_round"]), results["errors"]) == (2, 0)
