"""Keep tournaments"""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("plan_json", sa.String(), nullable=False),
        sa.Column("organiser_id", sa.String(), nullable=True),
        sa.Column("club_id", sa.String(), nullable=True),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.Column("share_percent", sa.Integer(), nullable=False),
        sa.Column("stake_limit_chips", sa.BigInteger(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("due_ms", sa.BigInteger(), nullable=True),
        sa.Column("scheduled_ms", sa.BigInteger(), nullable=True),
        sa.Column("starts_at_ms", sa.BigInteger(), nullable=True),
        sa.Column("weekly", sa.Boolean(), nullable=False),
        sa.Column("weeks_missed", sa.Integer(), nullable=False),
        sa.Column("next_id", sa.String(), nullable=True),
        sa.Column("side_count", sa.Integer(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("ended_round", sa.Integer(), nullable=False),
        sa.Column("unsealed_round", sa.Integer(), nullable=False),
        sa.Column("next_round_ms", sa.BigInteger(), nullable=False),
        sa.Column("extra_break_ms", sa.BigInteger(), nullable=False),
        sa.Column("delayed_ms", sa.BigInteger(), nullable=False),
        sa.Column("cancel_reason", sa.String(), nullable=True),
        sa.Column("created_ms", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    with op.batch_alter_table("tournaments", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_tournaments_club_id"), ["club_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_tournaments_due_ms"), ["due_ms"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_tournaments_organiser_id"), ["organiser_id"], unique=False
        )

    op.create_table(
        "tournament_entrants",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("tournament_id", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("partner_id", sa.String(), nullable=True),
        sa.Column("proven", sa.Boolean(), nullable=False),
        sa.Column("side", sa.Integer(), nullable=True),
        sa.Column("prize", sa.BigInteger(), nullable=False),
        sa.Column("entered_ms", sa.BigInteger(), nullable=False),
        sa.Column("resume_ms", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["tournament_id"],
            ["tournaments.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("tournament_id", "player_id", name="one_entry_each"),
    )
    with op.batch_alter_table("tournament_entrants", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_tournament_entrants_player_id"), ["player_id"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_tournament_entrants_resume_ms"), ["resume_ms"], unique=False
        )

    op.create_table(
        "tournament_tables",
        sa.Column("tournament_id", sa.String(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("sides_json", sa.String(), nullable=False),
        sa.Column("seat_at_ms", sa.BigInteger(), nullable=True),
        sa.Column("game_id", sa.String(), nullable=True),
        sa.Column("result_json", sa.String(), nullable=True),
        sa.Column("hands_json", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id"],
            ["tournaments.id"],
        ),
        sa.PrimaryKeyConstraint("tournament_id", "round", "number"),
        sa.UniqueConstraint("game_id"),
    )
    with op.batch_alter_table("tournament_tables", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_tournament_tables_seat_at_ms"), ["seat_at_ms"], unique=False
        )
