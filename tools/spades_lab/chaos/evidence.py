"""What a chaos run gathers: what each client saw, and afterwards what the platform had stored."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from spades_api.games import GameRecord
from spades_api.wallet import StatementLine
from spades_economy import Terms
from spades_lab.chaos.frame_log import FrameLog, Seen


class Fault(NamedTuple):
    """A fault that was injected. It has ended once what it broke is running again."""

    name: str
    began_at: float
    ended_at: float


class _Envelope(msgspec.Struct):
    game: object = None


@dataclass
class Testimony:
    """One player's. `acts` holds when each turn was answered, by game and turn.

    A spoiler is not honest. It may miss turns on purpose, or ask to forfeit: `forfeits` holds the
    epoch ms at which it first did, by game.
    """

    player_id: str
    is_honest: bool = True
    misses_turns: bool = False
    forfeits: dict[str, int] = field(default_factory=dict)
    frames: FrameLog = field(default_factory=FrameLog)
    acts: defaultdict[str, dict[int, float]] = field(default_factory=lambda: defaultdict(dict))
    chips: int = 0
    statement: list[StatementLine] = field(default_factory=list)

    def witness(self, text: bytes, at: float) -> None:
        """A frame of no game is kept under the empty id."""
        game_id = msgspec.json.decode(text, type=_Envelope).game
        self.frames.add(game_id if isinstance(game_id, str) else "", Seen(at, text))


@dataclass(frozen=True)
class StoredGame:
    """`player_ids` are by seat, and empty for bots. A game that has not ended has no record."""

    id: str
    player_ids: list[str]
    terms: Terms
    created_ms: int
    ended_ms: int
    record: GameRecord | None
