"""What a running game waits for. It deals with one of these at a time."""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple

from spades_engine.position import Step
from spades_proto.moves import Ask, GameCommand
from spades_proto.v2.answer_pb2 import Answer
from spades_runtime.bus.interface import Bus, Message

_MAX_WAITING_COMMANDS = 64


class Asked(NamedTuple):
    """A command from a gateway."""

    command: GameCommand
    message: Message
    at: float

    async def answer(self, bus: Bus, reply: Answer) -> None:
        await bus.answer(self.message, reply.SerializeToString())


@dataclass(frozen=True, slots=True)
class Due:
    """What the passing of time calls for: a step, or with none, a fresh turn on the clock."""

    alarm_number: int
    step: Step | None


class Idle(Exception):
    """The game's only player has made no move for an hour."""


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The bus or the database has been out of reach."""


@dataclass(frozen=True, slots=True)
class Knock:
    """Someone can't get back to the table, through no fault of their own."""


class Inbox(asyncio.Queue[Asked | Due | Interrupted | Knock | Exception]):
    def offer(self, asked: Asked | Knock) -> None:
        """A flood of commands is dropped, as NATS might drop them; the game's own never are.

        Nor is a hang-up, or a player could hide theirs in a flood, and be waited for.
        """
        is_hang_up = isinstance(asked, Asked) and asked.command.ask is Ask.HANG_UP
        if is_hang_up or self.qsize() < _MAX_WAITING_COMMANDS:
            self.put_nowait(asked)
