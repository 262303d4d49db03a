"""What a result does to a rating, by openskill's Bradley-Terry model. No I/O."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from spades_api.ratings import FIRST_RATING

ESTABLISHED_AFTER_GAMES = 10
PROVISIONAL_CEILING = 1600

_MODEL = BradleyTerryFull()
_POINTS_FOR_A_MU = 40


class Skill(NamedTuple):
    """The estimate of a player's strength, and its uncertainty."""

    mu: float
    sigma: float

    @property
    def rating(self) -> int:
        return round(FIRST_RATING + _POINTS_FOR_A_MU * (self.mu - _MODEL.mu))


NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)
BOT = Skill(_MODEL.mu, 1)
"""It never changes, and so anchors the scale."""


def skill_after(
    seat: int, skills: Sequence[Skill], sides: Sequence[Sequence[int]], winners: Sequence[int]
) -> Skill:
    """A winner beat each side that lost. Anyone else lost to the sides that won.

    Sides that share a fate say nothing of each other, so a loss never raises a rating.
    """
    [own] = (side for side in sides if seat in side)
    others = [side for side in sides if side is not own]
    victors = [side for side in others if set(side) & set(winners)]
    if seat in winners:
        rivals, rank = [side for side in others if side not in victors], 0
    else:  # A seat that forfeited has lost once, even where no other side won.
        rivals, rank = victors or others[:1], 2
    if not rivals:
        return skills[seat]
    teams = [[_MODEL.rating(*skills[each]) for each in side] for side in (own, *rivals)]
    rated = _MODEL.rate(teams, ranks=[rank, *[1] * len(rivals)])[0][own.index(seat)]
    return Skill(rated.mu, rated.sigma)


def against_a_provisional(before: Skill, after: Skill) -> Skill:
    """A new account could lose on purpose, so it has no say in the ratings above the ceiling."""
    if before.rating > PROVISIONAL_CEILING:
        return before
    ceiling_mu = _MODEL.mu + (PROVISIONAL_CEILING - FIRST_RATING) / _POINTS_FOR_A_MU
    return Skill(min(after.mu, ceiling_mu), after.sigma)
