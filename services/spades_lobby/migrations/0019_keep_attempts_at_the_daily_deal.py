"""Keep attempts at the daily deal"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "daily_attempts",
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("ended_ms", sa.BigInteger(), nullable=True),
        sa.Column("margin", sa.Integer(), nullable=True),
        sa.Column("hands_json", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("day", "player_id"),
    )
    op.create_index("ix_daily_attempts_margin", "daily_attempts", ["day", "margin"])
