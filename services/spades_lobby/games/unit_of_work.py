"""One transaction, and the messages that are published once it has committed.

To avoid deadlocks, lock an existing start before any other row, and leave the seats that it has
claimed to whoever holds that lock.
"""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from spades_proto import subjects
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_runtime.bus.interface import Bus
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database, Session


@dataclass(slots=True)
class UnitOfWork:
    session: Session
    now_ms: int
    messages: list[tuple[str, bytes]] = field(default_factory=list)

    def publish(self, subject: str, data: bytes = b"") -> None:
        self.messages.append((subject, data))

    def send_to_player(self, player_id: str, message: PlayerMessage) -> None:
        self.publish(subjects.player_messages(player_id), message.SerializeToString())


class UnitsOfWork:
    def __init__(self, database: Database, bus: Bus, clock: Clock) -> None:
        self._database, self._bus, self._clock = database, bus, clock

    @contextlib.asynccontextmanager
    async def begin(self) -> AsyncIterator[UnitOfWork]:
        async with self._database.transaction() as session:
            work = UnitOfWork(session, self._clock.epoch_ms())
            yield work
        for subject, data in work.messages:
            await self._bus.publish(subject, data)
