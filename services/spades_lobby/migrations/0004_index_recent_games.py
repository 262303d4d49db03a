"""Index recent games"""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_index("ix_participations_recent", "participations", ["player_id", "ended_ms"])
