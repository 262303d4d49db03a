"""Keep blocked players apart"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tickets", sa.Column("blocked_ids", sa.String(), nullable=True))
