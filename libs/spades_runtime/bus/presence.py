"""Word to a player, through whichever gateways hold their sockets."""

from spades_proto import subjects
from spades_proto.v2.bus_pb2 import PlayerMessage, Presence
from spades_runtime.bus.interface import Bus, NoListener

PRESENCE_TIMEOUT_SECONDS = 1.0


async def send_to_player(bus: Bus, player_id: str, news: PlayerMessage) -> None:
    await bus.publish(subjects.player_messages(player_id), news.SerializeToString())


async def ask_presence(
    bus: Bus, player_id: str, news: PlayerMessage | None = None
) -> Presence | None:
    """None if no gateway has the player. Raises `NoAnswer` if that can't be told."""
    subject, data = (
        subjects.player_messages(player_id),
        (news or PlayerMessage()).SerializeToString(),
    )
    try:
        return Presence.FromString(
            await bus.request(subject, data, timeout=PRESENCE_TIMEOUT_SECONDS)
        )
    except NoListener:
        return None
