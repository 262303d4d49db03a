"""Keep a ticket's rating"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("tickets", sa.Column("rating", sa.Integer(), nullable=True))
