"""The bodies of the requests with which staff change something."""

from typing import Annotated

from pydantic import Field

from spades_api.request_bodies.base import Body, Words
from spades_economy.economy_file import MAX_CHIPS

LONGEST_BAN_HOURS = 10 * 365 * 24
ReportNumber = Annotated[int, Field(ge=1, le=10**15)]


class StaffAction(Body):
    """It is logged with its `reason`, and with the number of the `report` that led to it."""

    reason: Words
    report: ReportNumber | None = None


class NewBan(StaffAction):
    """Without `hours`, it lasts until it is lifted."""

    hours: int | None = Field(None, ge=1, le=LONGEST_BAN_HOURS)


class NewName(StaffAction):
    """A player who is given no `name` gets a random one."""

    name: Words = ""


class NewGrant(StaffAction):
    """Requests with the same `key` for one player count once."""

    key: Words | None = None
    chips: int = Field(ge=1, le=MAX_CHIPS)
