from sqlmodel import Field

from spades_lobby.base_model import Row
from spades_runtime.db.column_types import big


class Winning(Row, table=True):
    """What one player has lately won from another; negative for a loss.

    All that was won at hosted tables is kept, and at quick seats what was won from quitters. For a
    tournament, `game_id` is its id.
    """

    __tablename__ = "winnings"

    player_id: str = Field(primary_key=True)
    opponent_id: str = Field(primary_key=True)
    game_id: str = Field(primary_key=True)
    chips: int = big()
    at_quick_seat: bool
    at_ms: int = big()
