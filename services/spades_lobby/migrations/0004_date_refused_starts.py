"""Date refused starts"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    with op.batch_alter_table("starts", schema=None) as batch_op:
        batch_op.add_column(sa.Column("aborted_ms", sa.BigInteger(), nullable=True))
        batch_op.create_index(batch_op.f("ix_starts_aborted_ms"), ["aborted_ms"], unique=False)

    op.execute("UPDATE starts SET aborted_ms = 0 WHERE state = 'aborted'")
