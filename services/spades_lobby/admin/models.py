from spades_lobby.row import Row
from spades_runtime.db.columns import big, serial


class Trace(Row, table=True):
    __tablename__ = "traces"

    id: int | None = serial()
    at_ms: int = big()
    operator: str
    change: str
    reason: str
    outcome: str = "begun"
