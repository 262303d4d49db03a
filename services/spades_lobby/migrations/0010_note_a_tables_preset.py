"""Note a table's preset"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("hosted_tables", sa.Column("preset", sa.String(), nullable=True))
