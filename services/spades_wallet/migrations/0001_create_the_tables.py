"""Create the tables"""

import itertools

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("chips", sa.BigInteger(), nullable=False),
        sa.Column("gems", sa.BigInteger(), nullable=False),
        sa.Column("unlocked_json", sa.String(), nullable=False),
        sa.Column("last_bonus_day", sa.Integer(), nullable=False),
        sa.Column("bonus_streak", sa.Integer(), nullable=False),
        sa.Column("topped_up_ms", sa.BigInteger(), nullable=False),
        sa.CheckConstraint("chips >= 0 AND gems >= 0", name="account_in_credit"),
        sa.PrimaryKeyConstraint("player_id"),
    )
    op.create_table(
        "escrows",
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("chips", sa.BigInteger(), nullable=False),
        sa.Column("terms_json", sa.String(), nullable=False),
        sa.Column("player_ids_json", sa.String(), nullable=False),
        sa.Column("short_player_ids_json", sa.String(), nullable=False),
        sa.CheckConstraint("chips >= 0", name="escrow_in_credit"),
        sa.PrimaryKeyConstraint("game_id"),
    )
    with op.batch_alter_table("escrows", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_escrows_state"), ["state"], unique=False)

    op.create_table(
        "transfers",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("note", sa.String(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=True),
        sa.Column("at_ms", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "postings",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("transfer_key", sa.String(), nullable=False),
        sa.Column("account", sa.String(), nullable=False),
        sa.Column("chips", sa.BigInteger(), nullable=False),
        sa.Column("gems", sa.BigInteger(), nullable=False),
        sa.Column("chips_after", sa.BigInteger(), nullable=True),
        sa.Column("gems_after", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["transfer_key"],
            ["transfers.key"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    with op.batch_alter_table("postings", schema=None) as batch_op:
        batch_op.create_index("ix_postings_account", ["account", "id"], unique=False)

    _make_append_only("transfers", "postings")


def _make_append_only(*tables: str) -> None:
    complaint = "'The ledger is append-only.'"
    if op.get_bind().dialect.name == "sqlite":
        for table, change in itertools.product(tables, ("update", "delete")):
            op.execute(
                f"CREATE TRIGGER no_{change}_of_{table} BEFORE {change} ON {table} "
                f"BEGIN SELECT RAISE(ABORT, {complaint}); END"
            )
        return
    op.execute(
        "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
        f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = {complaint}; END $$"
    )
    for table in tables:
        op.execute(
            f"CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "EXECUTE FUNCTION refuse_change()"
        )
