"""Note who took over from a bot"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", sa.Column("plays_from_json", sa.String(), nullable=True))
