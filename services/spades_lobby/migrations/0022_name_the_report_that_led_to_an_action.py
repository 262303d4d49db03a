"""Name the report that led to an action"""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.add_column("traces", sa.Column("report_id", sa.BigInteger(), nullable=True))
