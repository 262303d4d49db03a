"""Finds the player behind a session token, for HTTP and for sockets."""

from dataclasses import dataclass, field

from spades_api.players import Player, StaffRole
from spades_proto import stubs
from spades_proto.v2.accounts_pb2 import AuthenticateRequest, AuthenticateResponse
from spades_proto.v2.player_pb2 import Player as PlayerMessage
from spades_runtime.batching import Batcher
from spades_runtime.errors import Forbidden, SignedOut
from spades_runtime.ids import session_id_of
from spades_runtime.rpc.messages import from_message, to_message
from spades_runtime.tasks import Tasks


@dataclass(frozen=True, slots=True)
class Identity:
    token: str = field(repr=False)
    session_id: str
    player: Player
    role: StaffRole | None

    @property
    def id(self) -> str:
        return self.player.id

    @property
    def is_staff(self) -> bool:
        return self.role is not None and self.role.includes(StaffRole.MODERATOR)

    @property
    def message(self) -> PlayerMessage:
        return to_message(self.player, PlayerMessage)


class Authenticator:
    def __init__(self, accounts: stubs.Accounts, tasks: Tasks) -> None:
        self._accounts = accounts
        self._batcher = Batcher(tasks, self._authenticate_many)

    async def identify(self, token: str) -> Identity:
        token = token.strip()
        session_id = session_id_of(token)
        known = await self._batcher.submit(session_id)
        if session_id in known.bans:
            raise Forbidden("banned", known.bans[session_id])
        if session_id not in known.players:
            raise SignedOut("signed_out", "That session has ended. Sign in, or play as a guest.")
        role = StaffRole(known.roles[session_id]) if session_id in known.roles else None
        return Identity(token, session_id, from_message(known.players[session_id], Player), role)

    async def _authenticate_many(self, session_ids: list[str]) -> list[AuthenticateResponse]:
        request = AuthenticateRequest(session_ids=session_ids)
        return [await self._accounts.Authenticate(request)] * len(session_ids)
