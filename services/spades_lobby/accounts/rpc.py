from collections.abc import Awaitable, Callable

from spades_api import players
from spades_lobby.accounts.credentials import Credentials
from spades_lobby.accounts.deletion import Deletion
from spades_lobby.accounts.names.validation import NameValidator, username_key
from spades_lobby.accounts.player_settings import change_me, me_of
from spades_lobby.accounts.player_store import read_player
from spades_lobby.accounts.rate_limits import RateLimits
from spades_lobby.accounts.sessions import Sessions
from spades_proto.v2 import accounts_pb2 as pb
from spades_proto.v2.accounts_pb2_grpc import AccountsServiceServicer
from spades_proto.v2.player_pb2 import Player
from spades_runtime.db.database import Database
from spades_runtime.rpc.messages import to_message


class AccountsRpc(AccountsServiceServicer):
    def __init__(
        self,
        database: Database,
        sessions: Sessions,
        credentials: Credentials,
        rate_limits: RateLimits,
        names: NameValidator,
        deletion: Deletion,
        on_profile_changed: Callable[[players.Player], Awaitable[None]],
    ) -> None:
        self._database, self._sessions, self._credentials = database, sessions, credentials
        self._rate_limits, self._names, self._deletion = rate_limits, names, deletion
        self._on_profile_changed = on_profile_changed

    async def CreateGuest(
        self, request: pb.CreateGuestRequest, _: object
    ) -> pb.CreateGuestResponse:
        await self._rate_limits.count_guest(request.address)
        token, player = await self._sessions.create_guest()
        return pb.CreateGuestResponse(token=token, player=to_message(player, Player))

    async def SignIn(self, request: pb.SignInRequest, _: object) -> pb.SignInResponse:
        async with self._rate_limits.sign_in(request.address, username_key(request.username)):
            token, player = await self._sessions.sign_in(request.username, request.password)
        return pb.SignInResponse(token=token, player=to_message(player, Player))

    async def SignOut(self, request: pb.SignOutRequest, _: object) -> pb.SignOutResponse:
        await self._sessions.sign_out(request.session_id)
        return pb.SignOutResponse()

    async def Authenticate(
        self, request: pb.AuthenticateRequest, _: object
    ) -> pb.AuthenticateResponse:
        found = await self._sessions.authenticate(request.session_ids)
        return pb.AuthenticateResponse(
            players={
                key: to_message(it.public, Player) for key, it in found.items() if not it.banned
            },
            bans={key: self._sessions.ban_notice(it) for key, it in found.items() if it.banned},
            roles={key: it.role for key, it in found.items() if it.role},
        )

    async def AddAccount(self, request: pb.AddAccountRequest, _: object) -> pb.AddAccountResponse:
        async with self._rate_limits.attempt(request.address, request.player_id):
            player, codes = await self._credentials.add(
                request.player_id, request.username, request.password
            )
        await self._rate_limits.note_owner_at(request.address, username_key(request.username))
        return pb.AddAccountResponse(me=to_message(me_of(player), pb.Me), recovery_codes=codes)

    async def ChangePassword(
        self, request: pb.ChangePasswordRequest, _: object
    ) -> pb.ChangePasswordResponse:
        async with self._rate_limits.attempt(request.address, request.player_id):
            token, codes = await self._credentials.change_password(
                request.player_id, request.current_password, request.new_password
            )
        return pb.ChangePasswordResponse(token=token, recovery_codes=codes)

    async def Recover(self, request: pb.RecoverRequest, _: object) -> pb.RecoverResponse:
        # Counted apart from the password, at which its owner may have guessed ten times already.
        account = f"recover {username_key(request.username)}"
        async with self._rate_limits.attempt(request.address, account):
            token, player = await self._credentials.recover(
                request.username, request.code, request.new_password
            )
        await self._rate_limits.note_owner_at(request.address, username_key(request.username))
        return pb.RecoverResponse(token=token, player=to_message(player, Player))

    async def RenewRecoveryCodes(
        self, request: pb.RenewRecoveryCodesRequest, _: object
    ) -> pb.RenewRecoveryCodesResponse:
        async with self._rate_limits.attempt(request.address, request.player_id):
            codes = await self._credentials.renew_recovery_codes(
                request.player_id, request.password
            )
        return pb.RenewRecoveryCodesResponse(codes=codes)

    async def DeletePlayer(
        self, request: pb.DeletePlayerRequest, _: object
    ) -> pb.DeletePlayerResponse:
        async with self._rate_limits.attempt(request.address, request.player_id):
            await self._credentials.check_password(request.player_id, request.password)
        await self._deletion.delete(request.player_id)
        return pb.DeletePlayerResponse()

    async def GetMe(self, request: pb.GetMeRequest, _: object) -> pb.GetMeResponse:
        player = await read_player(self._database, request.player_id)
        return pb.GetMeResponse(me=to_message(me_of(player), pb.Me))

    async def ChangeMe(self, request: pb.ChangeMeRequest, _: object) -> pb.ChangeMeResponse:
        me = await change_me(self._database, self._names, request)
        if request.HasField("name") or request.HasField("avatar"):
            await self._on_profile_changed(me.player)
        return pb.ChangeMeResponse(me=to_message(me, pb.Me))
