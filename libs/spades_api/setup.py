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

    `bot_level` is never `advanced`, a word that 0.1.0's Python client refuses. That level is
    written as `standard` with `advanced_bots`, a key that other games lack.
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
    advanced_bots: bool | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.bot_level == Level.ADVANCED:
            object.__setattr__(self, "bot_level", Level.STANDARD)
            object.__setattr__(self, "advanced_bots", True)

    @property
    def exact_bot_level(self) -> Level:
        """The level at which the bots play."""
        return Level.ADVANCED if self.advanced_bots else self.bot_level

    @property
    def shared_deal(self) -> tuple[str, int] | None:
        """Games that have the same one are dealt from one seed."""
        if self.tournament and self.tournament.duplicate:
            return self.tournament.id, self.tournament.round
        return (DAILY, self.daily) if self.daily else None

    @property
    def is_duplicate(self) -> bool:
        return self.tournament is not UNSET and self.tournament.duplicate

    @property
    def fits_format_1(self) -> bool:
        """Whether 0.1.0, which ignores what it doesn't know, would play this as it is meant."""
        is_new = self.hints or self.rules.house_rules or self.tournament or self.daily
        return self.turn_seconds != NO_CLOCK and not (is_new or self.advanced_bots)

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
