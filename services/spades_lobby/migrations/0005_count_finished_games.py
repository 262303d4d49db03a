"""Count finished games"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    finished_games = sa.Column("finished_games", sa.Integer(), server_default="0", nullable=False)
    op.add_column("careers", finished_games)
    op.execute("""
        UPDATE careers SET finished_games = (
            SELECT count(*) FROM participations AS part
            WHERE part.player_id = careers.player_id AND part.game = careers.game
              AND part.rating IS NOT NULL AND part.ending IN ('won', 'lost')
        )
    """)
