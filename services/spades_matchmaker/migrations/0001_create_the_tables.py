"""Create the tables"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tickets",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("player_json", sa.String(), nullable=False),
        sa.Column("queue", sa.String(), nullable=False),
        sa.Column("setup_json", sa.String(), nullable=False),
        sa.Column("queued_ms", sa.BigInteger(), nullable=False),
        sa.Column("absent_since_ms", sa.BigInteger(), nullable=True),
        sa.Column("party", sa.String(), nullable=True),
        sa.Column("party_seat", sa.Integer(), nullable=True),
        sa.Column("game_id", sa.String(), nullable=True),
        sa.Column("seat", sa.Integer(), nullable=True),
        sa.Column("cancelled_ms", sa.BigInteger(), nullable=True),
        sa.Column("not_before_ms", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id"),
        sa.UniqueConstraint("party", "party_seat", name="two_in_a_party"),
    )
    with op.batch_alter_table("tickets", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_tickets_game_id"), ["game_id"], unique=False)
        batch_op.create_index("ix_tickets_queue", ["queue", "queued_ms"], unique=False)
