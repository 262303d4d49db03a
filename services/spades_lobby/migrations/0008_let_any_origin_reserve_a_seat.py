"""Let any origin reserve a seat"""

from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.alter_column("seats", "table_id", new_column_name="reserved_by")
