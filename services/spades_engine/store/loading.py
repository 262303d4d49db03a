"""Turns a game's row and log back into its state."""

import asyncio
import contextlib
import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec

from spades_api.players import Player
from spades_api.setup import Setup
from spades_engine.game_info import GameInfo
from spades_engine.game_state import GameState
from spades_engine.models import READABLE_LOG_FORMATS, StoredGame
from spades_engine.steps import Step
from spades_runtime.serialization import from_json, from_json_strictly

_STEPS_AT_ONCE = 100

LogLine = tuple[int, str, int, str]


class Unreplayable(Exception):
    """The game is damaged, or was written by a later release."""


@dataclass(frozen=True, slots=True)
class GameWithLog:
    row: StoredGame
    log: Sequence[LogLine]

    def info(self) -> GameInfo:
        row = self.row
        if row.format not in READABLE_LOG_FORMATS:
            raise Unreplayable(f"Its format is {row.format}.")
        with _errors_as_unreplayable():
            setup = from_json_strictly(row.setup_json, Setup)
            players = from_json(row.players_json, tuple[Player, ...])
            plays_from = from_json(row.plays_from_json or "{}", dict[int, int])
        return GameInfo(row.id, setup, players, row.queue, row.table_id, row.seed, plays_from)

    def steps(self) -> list[Step]:
        if not self.log or [line[0] for line in self.log] != list(range(1, len(self.log) + 1)):
            raise Unreplayable("Its log is empty, or has a gap.")
        with _errors_as_unreplayable():
            return msgspec.convert([line[1:] for line in self.log], list[Step])


class Replayer:
    """Replays one game at a time, in slices, so that a takeover doesn't hold up running games."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    async def replay(self, saved: GameWithLog) -> GameState:
        async with self._lock:
            deal, *steps = saved.steps()
            with _errors_as_unreplayable():
                state = GameState.dealt(saved.info(), deal)
                for first in range(0, len(steps), _STEPS_AT_ONCE):
                    await asyncio.sleep(0)
                    some = steps[first : first + _STEPS_AT_ONCE]
                    state = functools.reduce(GameState.after, some, state)
            return state

    async def can_play(self, saved: GameWithLog) -> bool:
        try:
            saved.info()
            if saved.log:
                await self.replay(saved)
        except Unreplayable:
            return False
        return True


@contextlib.contextmanager
def _errors_as_unreplayable() -> Iterator[None]:
    try:
        yield
    except Unreplayable:
        raise
    except Exception as error:  # noqa: BLE001 (nothing here does I/O, so it would only fail again)
        # The error's text may name a card that is still secret.
        raise Unreplayable(f"Reading it raised {type(error).__name__}.") from None
