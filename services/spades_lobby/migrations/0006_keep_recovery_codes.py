"""Keep recovery codes"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("players", sa.Column("recovery_hashes_json", sa.String(), nullable=True))
