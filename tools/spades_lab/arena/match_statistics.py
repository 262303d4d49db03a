"""A match's results, with 95% intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from spades_lab.arena.match import Match, Rotation
from spades_lab.arena.player_counts import PlayerStats
from spades_rules import Rules

_Z_95 = 1.96
_DIGITS = 4


@dataclass(frozen=True, slots=True)
class PlayerReport:
    """A share is null where there was nothing to count."""

    name: str
    points_per_hand: float | None
    bags_per_hand: float | None
    contracts: int
    contracts_made: float | None
    nils: int
    nils_made: float | None
    ms_per_decision: float | None


@dataclass(frozen=True, slots=True)
class Report:
    """`win_rate`, its `interval` and `ms_per_decision` are player A's."""

    rules: Rules
    seed: int
    effort: float
    games: int
    hands: int
    win_rate: float
    interval: tuple[float, float]
    ms_per_decision: float | None
    a: PlayerReport
    b: PlayerReport


def report_of(match: Match, rotations: Sequence[Rotation]) -> Report:
    a = sum((rotation.a for rotation in rotations), PlayerStats())
    b = sum((rotation.b for rotation in rotations), PlayerStats())
    player_a = _player_report(match.a, a)
    return Report(
        rules=match.rules,
        seed=match.seed,
        effort=match.effort,
        games=a.games,
        hands=a.hands,
        win_rate=round(a.wins / a.games, _DIGITS),
        interval=wilson_interval(a.wins, a.games),
        ms_per_decision=player_a.ms_per_decision,
        a=player_a,
        b=_player_report(match.b, b),
    )


def wilson_interval(successes: float, trials: int) -> tuple[float, float]:
    """Takes games as independent. Duplicate deals cancel luck, so this errs on the wide side."""
    widened = trials + _Z_95**2
    centre = (successes + _Z_95**2 / 2) / widened
    margin = _Z_95 * sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4) / widened
    return round(max(0.0, centre - margin), _DIGITS), round(centre + margin, _DIGITS)


def _player_report(name: str, stats: PlayerStats) -> PlayerReport:
    return PlayerReport(
        name=name,
        points_per_hand=_ratio(stats.points, stats.hands),
        bags_per_hand=_ratio(stats.bags, stats.hands),
        contracts=stats.contracts,
        contracts_made=_ratio(stats.contracts_made, stats.contracts),
        nils=stats.nils,
        nils_made=_ratio(stats.nils_made, stats.nils),
        ms_per_decision=_ratio(1000 * stats.seconds, stats.decisions),
    )


def _ratio(amount: float, count: int) -> float | None:
    return round(amount / count, _DIGITS) if count else None
