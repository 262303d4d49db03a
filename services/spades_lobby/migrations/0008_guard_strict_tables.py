"""Guard strict tables"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("hosted_tables", sa.Column("strict_setup_json", sa.String(), nullable=True))
    op.execute("""
        ALTER TABLE hosted_tables ADD COLUMN strict_version INTEGER
        CONSTRAINT started_by_a_strict_lobby CHECK (state <> 'starting' OR strict_version = version)
    """)
