"""Date barred escrows"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    with op.batch_alter_table("escrows", schema=None) as batch_op:
        batch_op.add_column(sa.Column("found_barred_ms", sa.BigInteger(), nullable=True))
