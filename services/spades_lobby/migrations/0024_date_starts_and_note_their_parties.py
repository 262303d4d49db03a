"""Date starts and note their parties"""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.add_column("starts", sa.Column("claimed_ms", sa.BigInteger(), nullable=True))
    op.add_column("starts", sa.Column("party_seats_json", sa.String(), nullable=True))
