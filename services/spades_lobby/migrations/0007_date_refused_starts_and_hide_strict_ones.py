"""Date refused starts and hide strict ones"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("starts", sa.Column("aborted_ms", sa.BigInteger(), nullable=True))
    op.add_column("starts", sa.Column("strict_resume_ms", sa.BigInteger(), nullable=True))
    op.create_index("ix_starts_aborted_ms", "starts", ["aborted_ms"])
    op.execute("UPDATE starts SET aborted_ms = 0, players_json = '[]' WHERE state = 'aborted'")
