from enum import StrEnum

from sqlmodel import Field

from spades_api.friends import InvitationKind
from spades_lobby.base_model import Row
from spades_runtime.db.column_types import big, word


class RelationKind(StrEnum):
    FRIEND = "friend"
    BLOCK = "block"


class Relation(Row, table=True):
    """What one player has chosen about another. Two are friends once each has chosen that."""

    __tablename__ = "relations"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    other_id: str = Field(
        primary_key=True, foreign_key="players.id", ondelete="CASCADE", index=True
    )
    kind: RelationKind = word()
    since_ms: int = big()


class StoredInvitation(Row, table=True):
    """A sender's later invitation replaces their earlier one."""

    __tablename__ = "invitations"

    recipient_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    sender_id: str = Field(
        primary_key=True, foreign_key="players.id", ondelete="CASCADE", index=True
    )
    kind: InvitationKind = word()
    code: str
    until_ms: int = big()
