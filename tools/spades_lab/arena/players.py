"""The arena's players: a level of our own, a style of bidding, or an outside program."""

import shlex
import shutil
import time
from collections.abc import Callable
from typing import Protocol

from spades_ai import Level, easy, standard
from spades_lab.arena import styles
from spades_lab.arena.errors import ArenaError
from spades_lab.arena.external_bot import ExternalBot
from spades_lab.arena.styles import Style
from spades_rules import Action, View

_EXEC = "exec:"
_BUILT_IN: dict[str, Level | Style] = {it.value: it for kind in (Level, Style) for it in kind}


class Player(Protocol):
    def decide(self, view: View, seed: int) -> tuple[Action, float]:
        """A legal action, and the seconds that it took."""

    def close(self) -> None: ...


class BuiltInBot:
    """One of our own, timed by the CPU that it uses."""

    def __init__(self, decide: Callable[[View, int], Action]) -> None:
        self._decide = decide

    def decide(self, view: View, seed: int) -> tuple[Action, float]:
        started = time.thread_time()
        return self._decide(view, seed), time.thread_time() - started

    def close(self) -> None:
        """There is nothing to release."""


def read_player(name: str) -> Level | Style | list[str]:
    """The level, the style, or the program's command line, that a name stands for."""
    if not name.startswith(_EXEC):
        if name.lower() not in _BUILT_IN:
            names = ", ".join(_BUILT_IN)
            raise ArenaError(f"{name!r} is no player. Choose {names} or exec:COMMAND.")
        return _BUILT_IN[name.lower()]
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
    if isinstance(player, list):
        return ExternalBot(player, timeout_seconds)
    return BuiltInBot(_decide_function(player, effort))


def _decide_function(player: Level | Style, effort: float) -> Callable[[View, int], Action]:
    match player:
        case Style():
            return lambda view, _seed: styles.decide(player, view)
        case Level.EASY:
            return easy.decide
        case Level.STANDARD:
            return lambda view, _seed: standard.decide(view)

    from spades_ai import advanced, expert  # Only a match with one of these pays for loading numba.

    expert.warm_up()
    if player is Level.ADVANCED:
        return advanced.decide
    return lambda view, seed: expert.decide(view, seed, effort=effort).action
