from collections.abc import Awaitable, Callable
from dataclasses import replace

from spades_api.players import NewAccount
from spades_lobby.deletion import delete_player
from spades_lobby.names.rules import NameRules, username_key
from spades_lobby.players import me
from spades_lobby.players.accounts import Accounts
from spades_lobby.players.allowances import Allowances
from spades_lobby.players.models import Report
from spades_lobby.players.reports import file_report
from spades_lobby.players.sessions import Sessions
from spades_proto.v2 import players_pb2 as pb
from spades_proto.v2.player_pb2 import Player
from spades_proto.v2.players_pb2_grpc import PlayersServiceServicer
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.serialization import from_message, to_json, to_message


class PlayersRpc(PlayersServiceServicer):
    def __init__(
        self,
        database: Database,
        clock: Clock,
        sessions: Sessions,
        accounts: Accounts,
        allowances: Allowances,
        names: NameRules,
        update_name: Callable[[str], Awaitable[None]],
    ) -> None:
        self._database, self._clock = database, clock
        self._sessions, self._accounts, self._allowances = sessions, accounts, allowances
        self._names, self._update_name = names, update_name

    async def CreateGuest(
        self, request: pb.CreateGuestRequest, _: object
    ) -> pb.CreateGuestResponse:
        await self._allowances.count_guest(request.address)
        token, player = await self._sessions.create_guest()
        return pb.CreateGuestResponse(token=token, player=to_message(player, Player))

    async def SignIn(self, request: pb.SignInRequest, _: object) -> pb.SignInResponse:
        async with self._allowances.attempt(request.address, username_key(request.username)):
            token, player = await self._sessions.sign_in(request.username, request.password)
        return pb.SignInResponse(token=token, player=to_message(player, Player))

    async def SignOut(self, request: pb.SignOutRequest, _: object) -> pb.SignOutResponse:
        await self._sessions.sign_out(request.session_id)
        return pb.SignOutResponse()

    async def Authenticate(
        self, request: pb.AuthenticateRequest, _: object
    ) -> pb.AuthenticateResponse:
        players = await self._sessions.authenticate(request.session_ids)
        return pb.AuthenticateResponse(
            players={
                key: to_message(it.public, Player) for key, it in players.items() if not it.banned
            },
            banned_session_ids=[key for key, it in players.items() if it.banned],
        )

    async def AddAccount(self, request: pb.AddAccountRequest, _: object) -> pb.AddAccountResponse:
        async with self._allowances.attempt(request.address, request.player_id):
            player, codes = await self._accounts.add(
                request.player_id, request.username, request.password
            )
        account = replace(from_message(me.me_of(player), NewAccount), recovery_codes=codes)
        return pb.AddAccountResponse(me_json=to_json(account))

    async def ChangePassword(
        self, request: pb.ChangePasswordRequest, _: object
    ) -> pb.ChangePasswordResponse:
        async with self._allowances.attempt(request.address, request.player_id):
            token, codes = await self._accounts.change_password(
                request.player_id, request.current_password, request.new_password
            )
        return pb.ChangePasswordResponse(token=token, recovery_codes=codes)

    async def Recover(self, request: pb.RecoverRequest, _: object) -> pb.RecoverResponse:
        # Counted apart from the password, at which its owner may have guessed ten times already.
        account = f"recover {username_key(request.username)}"
        async with self._allowances.attempt(request.address, account):
            token, player = await self._accounts.recover(
                request.username, request.code, request.new_password
            )
        return pb.RecoverResponse(token=token, player=to_message(player, Player))

    async def RenewRecoveryCodes(
        self, request: pb.RenewRecoveryCodesRequest, _: object
    ) -> pb.RenewRecoveryCodesResponse:
        async with self._allowances.attempt(request.address, request.player_id):
            codes = await self._accounts.renew_recovery_codes(request.player_id, request.password)
        return pb.RenewRecoveryCodesResponse(codes=codes)

    async def DeletePlayer(
        self, request: pb.DeletePlayerRequest, _: object
    ) -> pb.DeletePlayerResponse:
        async with self._allowances.attempt(request.address, request.player_id):
            await self._accounts.check_password(request.player_id, request.password)
        await delete_player(self._database, request.player_id)
        await self._sessions.have_sockets_checked(request.player_id)
        await self._update_name(request.player_id)
        return pb.DeletePlayerResponse()

    async def GetMe(self, request: pb.GetMeRequest, _: object) -> pb.GetMeResponse:
        player = await me.read_player(self._database, request.player_id)
        return pb.GetMeResponse(me_json=to_json(me.me_of(player)))

    async def ChangeMe(self, request: pb.ChangeMeRequest, _: object) -> pb.ChangeMeResponse:
        player = await me.change_me(self._database, self._names, request)
        return pb.ChangeMeResponse(me_json=to_json(me.me_of(player)))

    async def Report(self, request: pb.ReportRequest, _: object) -> pb.ReportResponse:
        report = Report(
            player_id=request.player_id,
            category=request.category,
            note=request.note.strip(),
            game_id=request.game_id or None,
            turn=request.turn if request.HasField("turn") else None,
            about_player_id=request.about_player_id or None,
            created_ms=self._clock.epoch_ms(),
        )
        await file_report(self._database, report)
        return pb.ReportResponse()
