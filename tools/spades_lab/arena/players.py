"""The arena's players: a level of our own, or an outside program."""

import shlex
import shutil
import time
from collections.abc import Callable
from typing import Protocol

from spades_ai import Level, easy, standard
from spades_lab.arena.errors import ArenaError
from spades_lab.arena.external_bot import ExternalBot
from spades_rules import Action, View

_EXEC = "exec:"


class Player(Protocol):
    def decide(self, view: View, seed: int) -> tuple[Action, float]:
        """A legal action, and the seconds that it took."""

    def close(self) -> None: ...


class BuiltInBot:
    """One of our levels, timed by the CPU that it uses."""

    def __init__(self, level: Level, effort: float) -> None:
        self._decide = _decide_function(level, effort)

    def decide(self, view: View, seed: int) -> tuple[Action, float]:
        started = time.thread_time()
        return self._decide(view, seed), time.thread_time() - started

    def close(self) -> None:
        """There is nothing to release."""


def read_player(name: str) -> Level | list[str]:
    """The level, or the program's command line, that a name stands for."""
    if not name.startswith(_EXEC):
        try:
            return Level(name.lower())
        except ValueError:
            levels = ", ".join(Level)
            raise ArenaError(f"{name!r} is no player. Choose {levels} or exec:COMMAND.") from None
    try:
        command = shlex.split(name.removeprefix(_EXEC))
    except ValueError as error:
        raise ArenaError(f"Can't read the command in {name!r}: {error}.") from None
    if not command:
        raise ArenaError("exec: needs a command, such as 'exec:python examples/arena_bot.py'.")
    if not shutil.which(command[0]):
        raise ArenaError(f"{command[0]!r} is not a program that can be run.")
    return command


def open_player(name: str, *, effort: float, timeout_seconds: float) -> Player:
    player = read_player(name)
    return (
        BuiltInBot(player, effort)
        if isinstance(player, Level)
        else ExternalBot(player, timeout_seconds)
    )


def _decide_function(level: Level, effort: float) -> Callable[[View, int], Action]:
    match level:
        case Level.EASY:
            return easy.decide
        case Level.STANDARD:
            return lambda view, _seed: standard.decide(view)
        case Level.EXPERT:
            from spades_ai import expert  # Only a match with an expert pays for loading numba.

            expert.warm_up()
            return lambda view, seed: expert.decide(view, seed, effort=effort).action
