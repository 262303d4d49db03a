"""`python -m spades_lab.arena.calibration`: how often the expert's win chances come true."""

import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import Annotated, NamedTuple

import typer

from spades_ai import expert
from spades_rules import Game, Phase, Rules, view_of

_BANDS, _Z_95 = 5, 1.96


class Forecast(NamedTuple):
    game: int
    phase: Phase
    chance: float
    won: bool


class Band(NamedTuple):
    """`margin` is half the 95% interval of `won` less `said`."""

    forecasts: int
    said: float
    won: float
    margin: float


def forecasts_of(rules: Rules, seed: int, number: int, effort: float) -> Iterator[Forecast]:
    """Plays one game among experts, and gives what a hint would have said at each decision."""
    deals = f"calibration {seed} {number}".encode()
    game, said = Game.from_seed(rules, deals), []
    while (seat := game.to_act) is not None:
        decision = expert.decide(view_of(game, seat), zlib.crc32(deals, game.turn), effort=effort)
        if decision.win_chance is not None:
            said.append((seat, game.hand.phase, decision.win_chance))
        game = game.act(decision.action).deal_if_due(deals)
    for seat, phase, chance in said:
        yield Forecast(number, phase, chance, seat in (game.winners or ()))


def curve(forecasts: Iterable[Forecast]) -> list[Band]:
    by_band = defaultdict(list)
    for forecast in forecasts:
        by_band[min(int(forecast.chance * _BANDS), _BANDS - 1)].append(forecast)
    return [_band(by_band[number]) for number in sorted(by_band)]


def _band(forecasts: Sequence[Forecast]) -> Band:
    """One game's forecasts come true together, so the interval counts games."""
    count = len(forecasts)
    said, won = sum(it.chance for it in forecasts) / count, sum(it.won for it in forecasts) / count
    by_game = defaultdict[int, float](float)
    for it in forecasts:
        by_game[it.game] += it.won - it.chance - (won - said)
    return Band(count, said, won, _Z_95 * sqrt(sum(it**2 for it in by_game.values())) / count)


def main(
    game: str = "pairs",
    games: Annotated[int, typer.Option(min=1)] = 1000,
    seed: int = 0,
    effort: Annotated[float, typer.Option(min=0, max=1)] = 1,
) -> None:
    """Print the win chances that were said beside the share of games that were won."""
    rules = Rules.of(game)
    every = [it for number in range(games) for it in forecasts_of(rules, seed, number, effort)]
    for phase in (Phase.BID, Phase.PLAY):
        for band in curve(it for it in every if it.phase is phase):
            sys.stdout.write(
                f"{phase}: said {band.said:.1%}, won {band.won:.1%} ± {band.margin:.1%}, "
                f"of {band.forecasts:,}\n"
            )


if __name__ == "__main__":
    typer.run(main)
