"""Keep roles and the ends of bans"""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("players", sa.Column("banned_until_ms", sa.BigInteger(), nullable=True))
    op.add_column("players", sa.Column("role", sa.String(), nullable=True))
    op.create_index("ix_players_banned_until_ms", "players", ["banned_until_ms"])
    op.create_index("ix_players_role", "players", ["role"])
