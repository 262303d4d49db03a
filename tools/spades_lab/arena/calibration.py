"""`python -m spades_lab.arena.calibration`: how often the expert's win chances come true."""

import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import product
from math import sqrt
from typing import Annotated, NamedTuple

import typer

from spades_ai import expert
from spades_rules import Game, Phase, Rules, view_of

_BANDS, _Z_95 = 5, 1.96
# A hand's forecasts are much alike, and the coach's are dear, so it makes one for some cards only.
_TURNS_BETWEEN_THE_COACHS_CARDS = 7
# `evaluate` takes a plain mean, which more deals would make steadier but not higher or lower.
_COACHS_EFFORT = 0.0625


class Source(StrEnum):
    HINT = "hint"
    COACH = "coach"


class Forecast(NamedTuple):
    game: int
    source: Source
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
    """Plays one game among experts, and gives what was said of the actions that they took."""
    deals = f"calibration {seed} {number}".encode()
    game, said = Game.from_seed(rules, deals), []
    while (seat := game.to_act) is not None:
        view, search_seed = view_of(game, seat), zlib.crc32(deals, game.turn)
        decision = expert.decide(view, search_seed, effort=effort)
        if decision.win_chance is not None:
            if view.phase is Phase.BID or game.turn % _TURNS_BETWEEN_THE_COACHS_CARDS == 0:
                judged = expert.evaluate(view, search_seed + 1, effort=min(effort, _COACHS_EFFORT))
                [chance] = [it.win_chance for it in judged if it.action == decision.action]
                said.append((seat, Source.COACH, view.phase, chance))
            said.append((seat, Source.HINT, view.phase, decision.win_chance))
        game = game.act(decision.action).deal_if_due(deals)
    for seat, source, phase, chance in said:
        yield Forecast(number, source, phase, chance, seat in (game.winners or ()))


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
    for source, phase in product(Source, (Phase.BID, Phase.PLAY)):
        for band in curve(it for it in every if (it.source, it.phase) == (source, phase)):
            sys.stdout.write(
                f"{source}, {phase}: said {band.said:.1%}, won {band.won:.1%} ± {band.margin:.1%}, "
                f"of {band.forecasts:,}\n"
            )


if __name__ == "__main__":
    typer.run(main)
