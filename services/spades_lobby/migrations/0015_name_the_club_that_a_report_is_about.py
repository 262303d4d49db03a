"""Name the club that a report is about"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("reports", sa.Column("about_club_id", sa.String(), nullable=True))
