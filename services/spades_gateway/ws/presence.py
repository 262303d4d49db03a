"""What a gateway says when it is asked whether a player is connected."""

import asyncio
from collections.abc import Sequence

from spades_gateway.ws.session import SocketSession
from spades_proto.v2.bus_pb2 import Presence
from spades_runtime.bus.player_messaging import PRESENCE_TIMEOUT_SECONDS
from spades_runtime.clock import Clock

_PING_SECONDS = 0.7 * PRESENCE_TIMEOUT_SECONDS


async def presence_of(sessions: Sequence[SocketSession], clock: Clock) -> Presence:
    """In a game, it says what the player has been sent, and whether their link is alive."""
    if not any(session.sync for session in sessions):
        return Presence()
    await asyncio.gather(*(it.connection.answers_ping(_PING_SECONDS) for it in sessions))
    now = clock.now()
    presences = [each.sync.presence(now) for each in sessions if each.sync]
    best = max(presences, key=lambda it: (it.acting_for_ms, it.shown_for_ms), default=Presence())
    # A slow link's answer counts the next time that the engine asks.
    best.silent = not any(session.connection.answered_recently for session in sessions)
    return best
