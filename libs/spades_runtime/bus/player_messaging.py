"""Reaches a player through whichever gateways hold their sockets."""

import asyncio
import contextlib
from collections.abc import Iterable

from spades_proto import subjects
from spades_proto.v2.bus_pb2 import PlayerMessage, Presence
from spades_runtime.bus.interface import Bus, NoAnswer, NoListener

PRESENCE_TIMEOUT_SECONDS = 1.0


async def send_to_player(bus: Bus, player_id: str, message: PlayerMessage) -> None:
    await bus.publish(subjects.player_messages(player_id), message.SerializeToString())


async def ask_presence(
    bus: Bus, player_id: str, message: PlayerMessage | None = None
) -> Presence | None:
    """None if no gateway has the player. Raises `NoAnswer` if that can't be told."""
    subject, data = (
        subjects.player_messages(player_id),
        (message or PlayerMessage()).SerializeToString(),
    )
    try:
        return Presence.FromString(
            await bus.request(subject, data, timeout=PRESENCE_TIMEOUT_SECONDS)
        )
    except NoListener:
        return None


async def who_is_connected(bus: Bus, player_ids: Iterable[str]) -> dict[str, bool]:
    """A player whose gateway doesn't answer is left out."""
    connected = {}

    async def ask(player_id: str) -> None:
        with contextlib.suppress(NoAnswer):
            presence = await ask_presence(bus, player_id)
            connected[player_id] = presence is not None and not presence.silent

    await asyncio.gather(*map(ask, player_ids))
    return connected
