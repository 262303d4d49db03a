import pytest

from spades_lab.arena.calibration import Forecast, Source, curve, forecasts_of
from spades_rules import Phase, Rules

pytestmark = pytest.mark.slow


def test_repeating_each_games_forecasts_does_not_narrow_the_interval():
    once = [Forecast(game, Source.HINT, Phase.BID, 0.7, won=game % 2 == 0) for game in range(100)]
    [band], [repeated] = curve(once), curve(once * 10)
    assert band == pytest.approx((100, 0.7, 0.5, 0.098))
    assert repeated.margin == pytest.approx(band.margin)


@pytest.mark.parametrize("source", Source)
def test_the_last_forecast_of_a_game_is_mostly_right(source):
    rules = Rules.of("pairs", hand_limit=1)
    games = [forecasts_of(rules, 1, number, effort=0) for number in range(20)]
    last = [[it for it in game if it.source is source][-1] for game in games]
    assert sum((it.chance > 0.5) == it.won for it in last) >= 16
