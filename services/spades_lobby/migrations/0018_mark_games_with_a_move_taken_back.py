"""Mark games with a move taken back"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("participations", sa.Column("taken_back", sa.Boolean(), nullable=True))
