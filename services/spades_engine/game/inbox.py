"""A running game's queue of commands and timer events, which it handles one at a time."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from spades_engine.steps import Step
from spades_proto.game_messages import CommandKind, GameCommand
from spades_runtime.bus.interface import Message
from spades_runtime.tracing.spans import NO_SPAN, Span

_MAX_WAITING_COMMANDS, _KEPT_FOR_EACH_SENDER = 64, 8


class Request(NamedTuple):
    """A command from a gateway."""

    command: GameCommand
    message: Message
    received_at: float
    receipt: Span = NO_SPAN
    """The span in which it arrived."""


@dataclass(frozen=True, slots=True)
class TimerFired:
    """Carries the step that is now due. With no step, the turn starts again."""

    timer_number: int
    step: Step | None


class Idle(Exception):
    """The game's only player has made no move for an hour."""


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The bus or the database has been out of reach."""


@dataclass(frozen=True, slots=True)
class Reconnecting:
    """Someone is trying to reconnect, and an outage is keeping them out."""


_Item = Request | TimerFired | Interrupted | Reconnecting | Exception


class Inbox(asyncio.Queue[_Item]):
    def __init__(self) -> None:
        super().__init__()
        self._waiting_from = Counter[str]()

    def offer(self, item: Request | Reconnecting) -> None:
        """Drops a command when the inbox is full, as NATS might.

        Each sender still has room for a few, or one's flood would push out another's move.
        A disconnect is never dropped, or a player could hide theirs in a flood, and be waited for.
        """
        if self.qsize() < _MAX_WAITING_COMMANDS or (
            isinstance(item, Request) and self._must_keep(item.command)
        ):
            self.put_nowait(item)

    def take_requests(self) -> Iterator[Request]:
        """Empties the inbox, and skips whatever is not a command."""
        while not self.empty():
            if isinstance(item := self.get_nowait(), Request):
                yield item

    def _must_keep(self, command: GameCommand) -> bool:
        has_room = self._waiting_from[command.player_id] < _KEPT_FOR_EACH_SENDER
        return has_room or command.kind is CommandKind.DISCONNECT

    def _put(self, item: _Item) -> None:
        super()._put(item)
        if isinstance(item, Request):
            self._waiting_from[item.command.player_id] += 1

    def _get(self) -> _Item:
        if isinstance(item := super()._get(), Request):
            sender = item.command.player_id
            self._waiting_from[sender] -= 1
            if not self._waiting_from[sender]:
                del self._waiting_from[sender]
        return item
