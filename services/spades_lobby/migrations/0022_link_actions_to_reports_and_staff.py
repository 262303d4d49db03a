"""Link actions to reports and staff"""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.add_column("traces", sa.Column("report_id", sa.BigInteger(), nullable=True))
    op.add_column("traces", sa.Column("staff_id", sa.String(), nullable=True))
