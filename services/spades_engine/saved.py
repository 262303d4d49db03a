"""A game as it was read from the database, and the way from there to its position."""

import asyncio
import contextlib
import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec

from spades_api.players import Player
from spades_api.tables import Setup
from spades_engine.models import LOG_FORMATS, StoredGame
from spades_engine.position import Charter, Position, Step
from spades_runtime.serialization import from_json, from_json_strictly

_STEPS_AT_ONCE = 100

LogLine = tuple[int, str, int, str]


class Unreplayable(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Saved:
    row: StoredGame
    log: Sequence[LogLine]

    def charter(self) -> Charter:
        row = self.row
        if row.format not in LOG_FORMATS:
            raise Unreplayable(f"Its format is {row.format}.")
        with _unless_unreadable():
            setup = from_json_strictly(row.setup_json, Setup)
            players = from_json(row.players_json, tuple[Player, ...])
        return Charter(row.id, setup, players, row.queue, row.table_id, row.seed)

    def steps(self) -> list[Step]:
        if not self.log or [line[0] for line in self.log] != list(range(1, len(self.log) + 1)):
            raise Unreplayable("Its log is empty, or has a gap.")
        with _unless_unreadable():
            return msgspec.convert([line[1:] for line in self.log], list[Step])


class Replayer:
    """One game at a time, in slices, so that a takeover's hundreds don't hold up those in play."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def replay(self, saved: Saved) -> Position:
        async with self._turn:
            deal, *steps = saved.steps()
            with _unless_unreadable():
                position = Position.dealt(saved.charter(), deal)
                for first in range(0, len(steps), _STEPS_AT_ONCE):
                    await asyncio.sleep(0)
                    some = steps[first : first + _STEPS_AT_ONCE]
                    position = functools.reduce(Position.after, some, position)
            return position

    async def can_play(self, saved: Saved) -> bool:
        try:
            saved.charter()
            if saved.log:
                await self.replay(saved)
        except Unreplayable:
            return False
        return True


@contextlib.contextmanager
def _unless_unreadable() -> Iterator[None]:
    try:
        yield
    except Unreplayable:
        raise
    except Exception as error:  # noqa: BLE001 (nothing here does I/O, so it would only fail again)
        # The error's text may name a card that is still secret.
        raise Unreplayable(f"Reading it raised {type(error).__name__}.") from None
