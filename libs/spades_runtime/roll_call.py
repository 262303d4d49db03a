"""Word to a player, through whichever gateways hold their sockets."""

from spades_proto import subjects
from spades_proto.v1.bus_pb2 import PlayerNews, Presence
from spades_runtime.bus import Bus, NoListener

ROLL_CALL_SECONDS = 1.0


async def tell_player(bus: Bus, player_id: str, news: PlayerNews) -> None:
    await bus.publish(subjects.player_news(player_id), news.SerializeToString())


async def roll_call(bus: Bus, player_id: str, news: PlayerNews | None = None) -> Presence | None:
    """None if no gateway has the player. Raises `NoAnswer` if that can't be told."""
    subject, data = subjects.player_news(player_id), (news or PlayerNews()).SerializeToString()
    try:
        return Presence.FromString(await bus.request(subject, data, timeout=ROLL_CALL_SECONDS))
    except NoListener:
        return None
