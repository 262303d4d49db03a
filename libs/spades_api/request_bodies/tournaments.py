"""The bodies of the requests that organise and enter a tournament."""

import functools
from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field

from spades_api.request_bodies.base import Body, Words
from spades_api.request_bodies.rules import ChosenRules
from spades_api.request_bodies.tables import TurnSeconds
from spades_api.tournaments import MOST_HANDS, MOST_ROUNDS, Plan
from spades_economy.economy_file import (
    DEFAULT_TURN_SECONDS,
    MAX_CHIPS,
)
from spades_rules import Rules
from spades_tournament import Format


def _time_zone(name: str) -> str:
    if name.strip() not in _time_zones():
        raise ValueError("it should be a time zone such as Europe/Paris")
    return name.strip()


_time_zones = functools.cache(available_timezones)


class TournamentTerms(Body):
    """What a player's tournament and an operator's cup have in common."""

    name: Words
    format: Format = Format.SWISS
    rules: ChosenRules | None = None
    rounds: int = Field(3, ge=1, le=MOST_ROUNDS)
    hands: int = Field(4, ge=1, le=MOST_HANDS)
    entry: int = Field(0, ge=0, le=MAX_CHIPS)
    turn_seconds: TurnSeconds = DEFAULT_TURN_SECONDS
    break_seconds: int = Field(5, ge=0, le=900)
    time_zone: Annotated[Words, AfterValidator(_time_zone)] = "UTC"

    def plan(self, rules: Rules | None, *, private: bool) -> Plan:
        return Plan(
            format=self.format,
            rules=rules or Rules.of("pairs"),
            rounds=self.rounds,
            hands=self.hands,
            entry=self.entry,
            turn_seconds=self.turn_seconds,
            break_seconds=self.break_seconds,
            private=private,
            time_zone=self.time_zone,
        )


class NewTournament(TournamentTerms):
    """A round is `hands` hands, whatever the rules' target. A knockout works out its own `rounds`.

    A `private` one is found only by its link, and a `club`'s is for its members. Without
    `starts_at_ms`, the organiser starts it. A `weekly` one keeps its time of day in `time_zone`.
    A `duplicate` that has an `entry` is never listed, and so reads as `private`.
    """

    private: bool = False
    club: Words | None = None
    starts_at_ms: int | None = Field(None, ge=0, le=10**14)
    weekly: bool = False


class TournamentChange(Body):
    """What is left out stays as it is."""

    name: Words | None = None
    weekly: bool | None = None


class Delay(Body):
    minutes: int = Field(ge=1, le=7 * 24 * 60)


class PartnerChoice(Body):
    """Two players who name each other play together. Anyone else is given a partner."""

    partner: Words | None = None
