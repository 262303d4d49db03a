"""The body of a player's report."""

from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from spades_api.request_bodies.base import Body, Words, check_storable


class ReportCategory(StrEnum):
    BUG = "bug"
    RULES = "rules"
    CHIPS = "chips"
    PLAYER = "player"
    OTHER = "other"


class NewReport(Body):
    """`game` and `turn` say where the player was. Each `about_…` is an id."""

    category: ReportCategory
    note: Annotated[str, Field(max_length=2000), AfterValidator(check_storable)] = ""
    game: Words | None = None
    turn: int | None = Field(None, ge=0, le=100_000)
    about_player: Words | None = None
    about_club: Words | None = None
    about_tournament: Words | None = None
