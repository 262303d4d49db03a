"""Twice a second: sends heartbeats, cuts dead links and repeats unanswered commands."""

import asyncio

from spades_api.server_frames import Heartbeat, encode
from spades_gateway.ws.connection import Connection
from spades_gateway.ws.hub import Hub
from spades_runtime.clock import Clock

TICK_SECONDS = 0.5
_QUIET_TICKS_BEFORE_A_HEARTBEAT = 3
# Twice the longest wait for a heartbeat. A frozen gateway holds its tables up for this long.
SILENCE_MS = round(2 * _QUIET_TICKS_BEFORE_A_HEARTBEAT * TICK_SECONDS * 1000)
_SILENT_TICKS_BEFORE_A_PING = 30
_HEARTBEAT = encode(Heartbeat())


class Heartbeats:
    def __init__(self, hub: Hub, clock: Clock) -> None:
        self._hub, self._clock = hub, clock

    async def tick(self) -> None:
        for sessions in self._hub.sessions_in_batches():
            now = self._clock.now()
            for session in sessions:
                connection, sync = session.connection, session.sync
                connection.quiet_ticks += 1
                if connection.quiet_ticks >= _QUIET_TICKS_BEFORE_A_HEARTBEAT:
                    connection.send(_HEARTBEAT)
                connection.silent_ticks += 1
                if connection.silent_ticks >= _SILENT_TICKS_BEFORE_A_PING:
                    _check_link(connection)
                if sync and sync.is_due(now):
                    self._hub.send_due(session)
            await asyncio.sleep(0)


def _check_link(connection: Connection) -> None:
    if connection.silent_ticks == _SILENT_TICKS_BEFORE_A_PING:
        connection.ping()
    elif connection.silent_ticks >= 2 * _SILENT_TICKS_BEFORE_A_PING:
        connection.close()
