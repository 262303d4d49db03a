"""Note a table's club"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("hosted_tables", sa.Column("club_id", sa.String(), nullable=True))
    op.create_index("ix_hosted_tables_club_id", "hosted_tables", ["club_id"])
