"""Keep some tickets apart"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    with op.batch_alter_table("tickets", schema=None) as batch_op:
        batch_op.add_column(sa.Column("address", sa.String(), nullable=True))
        batch_op.add_column(sa.Column("left_partner_ids", sa.String(), nullable=True))
        batch_op.add_column(sa.Column("unproven", sa.Boolean(), nullable=True))
        batch_op.add_column(sa.Column("avoids_unproven", sa.Boolean(), nullable=True))
