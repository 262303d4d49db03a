"""A game's rules, stakes and clock."""

from dataclasses import dataclass, field, fields
from typing import Any, get_args

from msgspec import UNSET, UnsetType

from spades_ai import Level
from spades_economy import Terms
from spades_rules import Rules
from spades_rules.pydantic_schema import schema_of

NO_CLOCK = 0

LONG_TURNS_SECONDS = (30, 60, 300)

DAILY = "daily"


@dataclass(frozen=True, slots=True)
class TournamentRound:
    """`id` is the tournament's. In a `duplicate` round, every table is dealt from one seed."""

    id: str
    round: int
    duplicate: bool


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything that is settled before anyone pays.

    `turn_seconds` is 0 for no clock. With `hints`, they are allowed even against people.
    A `rated` game moves its players' ratings. A `tournament`'s game has no hints and no pauses.
    A `daily` deal has its UTC day, counted from 1970. Other games have neither key.
    """

    rules: Rules
    terms: Terms
    turn_seconds: int
    private: bool
    bot_level: Level
    hints: bool = False
    rated: bool = False
    tournament: TournamentRound | UnsetType = UNSET
    daily: int | UnsetType = UNSET

    @property
    def shared_deal(self) -> tuple[str, int] | None:
        """Games that have the same one are dealt from one seed."""
        if self.tournament and self.tournament.duplicate:
            return self.tournament.id, self.tournament.round
        return (DAILY, self.daily) if self.daily else None

    @property
    def is_duplicate(self) -> bool:
        return self.tournament is not UNSET and self.tournament.duplicate

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: type, handler: Any) -> Any:
        described = [
            (it.name, get_args(it.type)[0], field(default_factory=lambda: UNSET))
            if it.default is UNSET
            else (it.name, it.type, field(default=it.default))
            for it in fields(cls)
        ]
        return schema_of(cls, described, handler)


def daily_closes_ms(day: int) -> int:
    """A quarter of an hour after midnight, so that a game that began before it can be finished."""
    return ((day + 1) * 24 * 60 + 15) * 60_000
