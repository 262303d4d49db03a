"""Mark tickets as rated"""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    # Exactly as a new ticket's setup is written, since only tickets with equal text are matched.
    op.execute(r"""
        UPDATE tickets SET setup_json =
            substr(setup_json, 1, length(setup_json) - 1) || ',"hints"\:false,"rated"\:true}'
    """)
