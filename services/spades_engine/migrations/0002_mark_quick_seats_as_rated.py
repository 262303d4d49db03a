"""Mark quick seats as rated"""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("""
        UPDATE games SET setup_json = '{"rated": true,' || substr(setup_json, 2)
        WHERE queue IS NOT NULL
    """)
