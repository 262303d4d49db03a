"""Tell servers apart"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "server",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("all_ids", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
