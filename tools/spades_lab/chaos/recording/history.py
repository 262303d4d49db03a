"""What happened during a run: what each player saw and did, and the faults injected."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from spades_api.wallet import StatementLine
from spades_lab.chaos.recording.frame_log import FrameLog, ReceivedFrame


class InjectedFault(NamedTuple):
    """A fault that was injected. It has ended once what it broke is running again."""

    name: str
    began_at: float
    ended_at: float


class _Envelope(msgspec.Struct):
    game: object = None


@dataclass
class PlayerHistory:
    """One player's frames, actions and wallet. `acts` holds when each turn was answered.

    A spoiler is not honest. It may miss turns on purpose, or ask to forfeit: `forfeits` holds the
    epoch ms at which it first did, by game. `withdrawals` holds the same by tournament.
    """

    player_id: str
    is_honest: bool = True
    misses_turns: bool = False
    forfeits: dict[str, int] = field(default_factory=dict)
    withdrawals: dict[str, int] = field(default_factory=dict)
    frames: FrameLog = field(default_factory=FrameLog)
    acts: defaultdict[str, dict[int, float]] = field(default_factory=lambda: defaultdict(dict))
    chips: int = 0
    statement: list[StatementLine] = field(default_factory=list)

    def record_frame(self, text: bytes, at: float) -> None:
        """A frame of no game is kept under the empty id."""
        game_id = msgspec.json.decode(text, type=_Envelope).game
        self.frames.add(game_id if isinstance(game_id, str) else "", ReceivedFrame(at, text))
