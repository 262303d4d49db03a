"""Where a game came from.

To add a kind, name it here, and give it a folder in the lobby that calls `start_game`.
"""

from dataclasses import dataclass

from spades_economy.open_enum import OpenEnum


class OriginKind(OpenEnum):
    QUEUE = "queue"
    TABLE = "table"
    TOURNAMENT = "tournament"
    DAILY = "daily"


@dataclass(frozen=True, slots=True)
class Origin:
    """Who asked for a game: a queue, a hosted table, a tournament or a day's deal."""

    kind: OriginKind
    id: str

    @property
    def queue(self) -> str | None:
        return self.id if self.kind == OriginKind.QUEUE else None

    @property
    def table_id(self) -> str | None:
        return self.id if self.kind == OriginKind.TABLE else None
