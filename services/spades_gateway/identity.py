"""Who is calling, over HTTP or on a socket."""

from dataclasses import dataclass, field

from spades_api.players import Player
from spades_gateway.backends import Backends
from spades_proto.v2.player_pb2 import Player as PlayerMessage
from spades_runtime.ids import session_id_of
from spades_runtime.serialization import to_message


@dataclass(frozen=True, slots=True)
class Identity:
    token: str = field(repr=False)
    session_id: str
    player: Player

    @property
    def id(self) -> str:
        return self.player.id

    @property
    def message(self) -> PlayerMessage:
        return to_message(self.player, PlayerMessage)


async def identify(backends: Backends, token: str) -> Identity:
    token = token.strip()
    session_id = session_id_of(token)
    return Identity(token, session_id, await backends.player_of_session(session_id))
