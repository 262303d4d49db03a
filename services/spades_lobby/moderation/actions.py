"""The staff's actions. Each is logged before it is taken, so that none can go unlogged."""

import secrets

from spades_api.players import StaffRole
from spades_lobby.accounts.credentials import Credentials
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.player_store import read_player
from spades_lobby.games.maintenance import set_maintenance
from spades_lobby.moderation.action_log import log_action, log_outcome
from spades_lobby.moderation.bans_names_and_roles import PlayerChanges
from spades_lobby.moderation.permissions import check_permitted
from spades_lobby.moderation.reports import close_report, close_reports_from
from spades_lobby.social.clubs.founding import Clubs
from spades_lobby.tournaments.organiser_actions import OrganiserActions
from spades_proto.stubs import Engine, Wallet
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from spades_proto.v2.wallet_pb2 import GrantRequest, RefundEntryRequest
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import Invalid, Refusal, Unavailable


class StaffActions:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        credentials: Credentials,
        players: PlayerChanges,
        clubs: Clubs,
        tournaments: OrganiserActions,
        wallet: Wallet,
        engine: Engine,
    ) -> None:
        self._database, self._clock, self._credentials = database, clock, credentials
        self._players, self._clubs, self._tournaments = players, clubs, tournaments
        self._wallet, self._engine = wallet, engine

    async def take(self, request: TakeActionRequest) -> str:
        """Returns the new password, if the change was a reset."""
        if not any(it.isprintable() and not it.isspace() for it in request.reason):
            raise Invalid("no_reason", "Give a reason, for the log of actions.")
        staff = await read_player(self._database, request.staff_id) if request.staff_id else None
        actor = f"{staff.username} ({staff.role})" if staff else request.operator
        entry = await log_action(self._database, request, actor, self._clock.epoch_ms())
        try:
            if staff:
                await self._check_permitted(staff, request)
            new_password = await self._carry_out(request)
        except Unavailable:
            raise  # It may have taken effect, so its outcome stays unknown.
        except Refusal as refusal:
            await log_outcome(self._database, entry, refusal.code)
            raise
        await log_outcome(self._database, entry, "done")
        return new_password

    async def _check_permitted(self, staff: StoredPlayer, request: TakeActionRequest) -> None:
        async with self._database.statements() as session:
            await check_permitted(session, staff, request, self._clock.epoch_ms())

    async def _carry_out(self, request: TakeActionRequest) -> str:  # noqa: C901 (a case each)
        match request.WhichOneof("action"):
            case "grant":
                await self._grant(request.grant, request.reason)
            case "ban":
                ban = request.ban
                await self._players.ban(ban.player_id, ban.hours if ban.HasField("hours") else None)
            case "unban_player_id":
                await self._players.unban(request.unban_player_id)
            case "rename":
                await self._players.rename(request.rename.player_id, request.rename.name)
            case "set_role":
                role = StaffRole(request.set_role.role) if request.set_role.role else None
                await self._players.set_role(request.set_role.player_id, role)
            case "rename_club":
                await self._clubs.rename(request.rename_club.club_id, request.rename_club.name)
            case "rename_tournament":
                change = request.rename_tournament
                await self._tournaments.rename_as_operator(change.tournament_id, change.name)
            case "cancel_tournament_id":
                await self._tournaments.cancel_as_operator(request.cancel_tournament_id)
            case "reset_password_of_player_id":
                player_id, password = request.reset_password_of_player_id, secrets.token_hex(8)
                await self._credentials.reset_password(player_id, password)
                return password
            case "void_game_id":
                await self._engine.VoidGame(VoidGameRequest(game_id=request.void_game_id))
            case "refund":
                game_id, player_id = request.refund.game_id, request.refund.player_id
                await self._wallet.RefundEntry(
                    RefundEntryRequest(game_id=game_id, player_id=player_id)
                )
            case "close_report_id":
                await close_report(self._database, request.close_report_id, self._clock.epoch_ms())
            case "close_reports_from_player_id":
                sender_id, now_ms = request.close_reports_from_player_id, self._clock.epoch_ms()
                await close_reports_from(self._database, sender_id, now_ms)
            case "maintenance":
                notice = request.reason.strip() if request.maintenance else None
                await set_maintenance(self._database, notice)
            case _:
                raise Invalid("bad_request", "This lobby does not know that action.")
        return ""

    async def _grant(self, grant: TakeActionRequest.Grant, reason: str) -> None:
        player = await read_player(self._database, grant.player_id)
        await self._wallet.Grant(
            GrantRequest(key=grant.key, player_id=player.id, chips=grant.chips, reason=reason)
        )
