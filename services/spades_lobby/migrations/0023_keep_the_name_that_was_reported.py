"""Keep the name that was reported"""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.create_index("ix_reports_about_player_id", "reports", ["about_player_id"])
    op.add_column("reports", sa.Column("reported_name", sa.String(), nullable=True))
