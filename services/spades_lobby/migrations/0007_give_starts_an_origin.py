"""Give starts an origin, mark quick seats as rated, and date refused starts"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("starts", sa.Column("origin_kind", sa.String(), nullable=True))
    op.add_column("starts", sa.Column("origin_id", sa.String(), nullable=True))
    op.add_column("starts", sa.Column("aborted_ms", sa.BigInteger(), nullable=True))
    op.execute("""
        UPDATE starts SET
            origin_kind = CASE WHEN queue IS NULL THEN 'table' ELSE 'queue' END,
            origin_id = coalesce(queue, table_id),
            setup_json = CASE WHEN queue IS NULL THEN setup_json
                ELSE '{"rated": true,' || substr(setup_json, 2) END
    """)
    op.execute("UPDATE starts SET aborted_ms = 0, players_json = '[]' WHERE state = 'aborted'")
    with op.batch_alter_table("starts") as starts:
        starts.alter_column("origin_kind", nullable=False)
        starts.alter_column("origin_id", nullable=False)
        starts.drop_column("queue")
        starts.drop_column("table_id")
    op.create_index("ix_starts_aborted_ms", "starts", ["aborted_ms"])
