"""A running game's queue of commands and timer events, which it handles one at a time."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from spades_engine.steps import Step
from spades_proto.game_messages import CommandKind, GameCommand
from spades_runtime.bus.interface import Message
from spades_runtime.tracing.spans import NO_SPAN, Span

_MAX_WAITING_COMMANDS = 64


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


class Inbox(asyncio.Queue[Request | TimerFired | Interrupted | Reconnecting | Exception]):
    def offer(self, item: Request | Reconnecting) -> None:
        """Drops a command when the inbox is full, as NATS might.

        A disconnect is never dropped, or a player could hide theirs in a flood, and be waited for.
        """
        is_disconnect = isinstance(item, Request) and item.command.kind is CommandKind.DISCONNECT
        if is_disconnect or self.qsize() < _MAX_WAITING_COMMANDS:
            self.put_nowait(item)

    def take_requests(self) -> Iterator[Request]:
        """Empties the inbox, and skips whatever is not a command."""
        while not self.empty():
            if isinstance(item := self.get_nowait(), Request):
                yield item
