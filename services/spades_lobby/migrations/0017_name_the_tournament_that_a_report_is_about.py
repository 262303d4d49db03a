"""Name the tournament that a report is about"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("reports", sa.Column("about_tournament_id", sa.String(), nullable=True))
