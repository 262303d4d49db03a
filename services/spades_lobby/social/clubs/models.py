from enum import StrEnum

from sqlalchemy import Index
from sqlmodel import Field

from spades_lobby.base_model import Row
from spades_runtime.db.column_types import big, serial, word


class StoredClub(Row, table=True):
    __tablename__ = "clubs"

    id: str = Field(primary_key=True)
    name: str
    by_approval: bool
    rules_json: str
    season: int = 1


class MemberState(StrEnum):
    """From the highest."""

    OWNER = "owner"
    ADMIN = "admin"
    MEMBER = "member"
    APPLICANT = "applicant"
    OUTSIDER = "outsider"
    """Was removed or declined, or stopped applying, and so needs approval even at an open club."""


class Membership(Row, table=True):
    __tablename__ = "club_members"

    club_id: str = Field(primary_key=True, foreign_key="clubs.id", ondelete="CASCADE")
    player_id: str = Field(
        primary_key=True, foreign_key="players.id", ondelete="CASCADE", index=True
    )
    state: MemberState = word()
    since_ms: int = big()


class StoredClubGame(Row, table=True):
    """A game that was played to a result at one of the club's tables."""

    __tablename__ = "club_games"
    __table_args__ = (Index("ix_club_games_club", "club_id", "number"),)

    number: int | None = serial()
    club_id: str = Field(foreign_key="clubs.id", ondelete="CASCADE")
    game_id: str = Field(unique=True)
    season: int | None
    """Null for a game against bots alone, which counts toward no standings."""
    scores_json: str
    ended_ms: int = big()


class FinalStanding(Row, table=True):
    """A line of a closed season. It outlives its player, so that nobody moves up."""

    __tablename__ = "club_standings"

    club_id: str = Field(primary_key=True, foreign_key="clubs.id", ondelete="CASCADE")
    season: int = Field(primary_key=True)
    player_id: str = Field(primary_key=True)
    games: int
    wins: int
