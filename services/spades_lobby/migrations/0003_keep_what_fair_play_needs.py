"""Keep what fair play needs: forfeits, winnings and name updates"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "forfeits",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("at_ms", sa.BigInteger(), nullable=False),
        sa.Column("excused", sa.Boolean(), nullable=False),
        sa.Column("partner_id", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("player_id", "game_id"),
    )
    op.create_table(
        "name_updates",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("after_game_id", sa.String(), nullable=False),
        sa.Column("due_ms", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id"),
    )
    op.create_table(
        "steady_time",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("epoch_ms", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "winnings",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("opponent_id", sa.String(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("chips", sa.BigInteger(), nullable=False),
        sa.Column("at_quick_seat", sa.Boolean(), nullable=False),
        sa.Column("at_ms", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "opponent_id", "game_id"),
    )
    # The names of those who were deleted or banned earlier go too.
    op.execute("""
        INSERT INTO name_updates (player_id, id, after_game_id, due_ms)
        SELECT DISTINCT player_id, '', '', 0 FROM participations AS part
        WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = part.player_id AND NOT banned)
    """)
