"""Call a table's chairs seats"""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    # No name can match, since JSON escapes the quotes in a string.
    op.execute("""
        UPDATE hosted_tables SET table_json = replace(table_json, ',"chairs":[', ',"seats":[')
    """)
