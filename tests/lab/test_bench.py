import pytest

from spades_lab.bench import stand
from spades_lab.bench.scenarios import Scenario
from spades_lab.load import player


@pytest.mark.slow
async def test_a_scenario_counts_every_process_and_plays_on_while_its_engines_restart(monkeypatch):
    monkeypatch.setattr(stand, "_REBALANCING_SECONDS", 0.5)
    monkeypatch.setattr(player, "_WHILE_SEATING_SECONDS", 0.1)
    scenario = Scenario(8, 0.1, 4, "long", warm_up_seconds=0, then_roll_engines=True)
    figures = await stand.measure(scenario, lambda progress: None)
    assert figures["moves"] > 0
    assert figures["cpu_us_per_move"].keys() >= {"gateway", "engine", "postgres", "nats"}
    assert (figures["errors"], figures["errors_once_rolled"]) == (0, 0)
