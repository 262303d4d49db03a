"""The bodies of the requests that lead to a seat."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from spades_ai import Level
from spades_api.request_bodies.base import Body, Words
from spades_api.request_bodies.rules import RuleFields
from spades_api.setup import LONG_TURNS_SECONDS, NO_CLOCK
from spades_economy.economy_file import (
    DEFAULT_TURN_SECONDS,
    LONGEST_TURN_SECONDS,
    MAX_CHIPS,
    SHORTEST_TURN_SECONDS,
)


def _offered_clock(seconds: int) -> int:
    is_usual = SHORTEST_TURN_SECONDS <= seconds <= LONGEST_TURN_SECONDS
    if not (is_usual or seconds in (NO_CLOCK, *LONG_TURNS_SECONDS)):
        raise ValueError("it should be 5 to 20, 30, 60 or 300, or 0 for no clock")
    return seconds


TurnSeconds = Annotated[int, AfterValidator(_offered_clock)]
SeatNumber = Annotated[int, Field(ge=0, le=3)]


class NewTicket(Body):
    """`with_friend` opens a party in a Pairs queue, which waits until the friend joins it."""

    queue: Words
    with_friend: bool = False


class NewTable(RuleFields):
    """A rule that is left out is the game's usual one. `bot_level` and `hints` are for free tables.

    `turn_seconds` is 5 to 20. A free private table may also have 30, 60 or 300. With 0 there is no
    clock, and the table, which must be free, is for its host and bots alone. A table for the
    members of a `club` is always private.
    """

    turn_seconds: TurnSeconds = DEFAULT_TURN_SECONDS
    entry: Annotated[int, Field(ge=0, le=MAX_CHIPS)] | Literal["all_in"] = 0
    private: bool = False
    bot_level: Level = Level.EXPERT
    hints: bool = False
    club: Words | None = None


class SeatChoice(Body):
    """Without a `seat`: the one that the player has, or else the first empty one."""

    seat: SeatNumber | None = None


class NewInvitation(Body):
    """`player` is the id of a friend, or of someone who has lately played with the caller."""

    player: Words
