"""An operator's actions. Each is logged before it is taken, so that none can go unlogged."""

import secrets
from collections.abc import Awaitable, Callable

from sqlmodel import col, update

from spades_lobby.accounts.credentials import Credentials
from spades_lobby.accounts.player_store import read_player
from spades_lobby.games.maintenance import set_maintenance
from spades_lobby.moderation.bans_and_renames import Bans
from spades_lobby.moderation.models import AuditLogEntry
from spades_lobby.moderation.reports import close_report
from spades_proto.stubs import Engine, Wallet
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from spades_proto.v2.wallet_pb2 import GrantRequest
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import Invalid, Refusal
from spades_runtime.logs import log


class OperatorActions:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        credentials: Credentials,
        bans: Bans,
        wallet: Wallet,
        engine: Engine,
        *,
        rename_club: Callable[[str, str], Awaitable[None]],
        rename_tournament: Callable[[str, str], Awaitable[None]],
        cancel_tournament: Callable[[str], Awaitable[None]],
    ) -> None:
        self._database, self._clock, self._credentials = database, clock, credentials
        self._bans, self._wallet, self._engine = bans, wallet, engine
        self._rename_club = rename_club
        self._rename_tournament, self._cancel_tournament = rename_tournament, cancel_tournament

    async def take(self, request: TakeActionRequest) -> str:
        """Returns the new password, if the change was a reset."""
        if not request.reason.strip():
            raise Invalid("no_reason", "Give a reason; it goes into the trace.")
        entry = AuditLogEntry(
            at_ms=self._clock.epoch_ms(),
            operator=request.operator,
            change=_described(request),
            reason=request.reason.strip(),
        )
        async with self._database.transaction() as session:
            session.add(entry)
        try:
            new_password = await self._carry_out(request)
        except Refusal as refusal:
            await self._log_outcome(entry, refusal.code)
            raise
        await self._log_outcome(entry, "done")
        return new_password

    async def _carry_out(self, request: TakeActionRequest) -> str:  # noqa: C901 (a case each)
        match request.WhichOneof("action"):
            case "grant":
                await self._grant(request.grant, request.reason)
            case "ban_player_id":
                await self._bans.set_banned(request.ban_player_id, banned=True)
            case "unban_player_id":
                await self._bans.set_banned(request.unban_player_id, banned=False)
            case "rename":
                await self._bans.rename(request.rename.player_id, request.rename.name)
            case "rename_club":
                await self._rename_club(request.rename_club.club_id, request.rename_club.name)
            case "rename_tournament":
                change = request.rename_tournament
                await self._rename_tournament(change.tournament_id, change.name)
            case "cancel_tournament_id":
                await self._cancel_tournament(request.cancel_tournament_id)
            case "reset_password_of_player_id":
                player_id, password = request.reset_password_of_player_id, secrets.token_hex(8)
                await self._credentials.reset_password(player_id, password)
                return password
            case "void_game_id":
                await self._engine.VoidGame(VoidGameRequest(game_id=request.void_game_id))
            case "close_report_id":
                await close_report(self._database, request.close_report_id, self._clock.epoch_ms())
            case "maintenance":
                await set_maintenance(
                    self._database, request.reason if request.maintenance else None
                )
            case _:
                raise Invalid("bad_request", "This lobby does not know that action.")
        return ""

    async def _grant(self, grant: TakeActionRequest.Grant, reason: str) -> None:
        player = await read_player(self._database, grant.player_id)
        await self._wallet.Grant(
            GrantRequest(key=grant.key, player_id=player.id, chips=grant.chips, reason=reason)
        )

    async def _log_outcome(self, entry: AuditLogEntry, outcome: str) -> None:
        async with self._database.statements() as session:
            await session.exec(
                update(AuditLogEntry)
                .where(col(AuditLogEntry.id) == entry.id)
                .values(outcome=outcome)
            )
        log.info("operator_change", operator=entry.operator, change=entry.change, outcome=outcome)


def _described(request: TakeActionRequest) -> str:
    """As the command that asks for it."""
    commands = {
        "grant": f"grant {request.grant.player_id} {request.grant.chips}",
        "ban_player_id": f"ban {request.ban_player_id}",
        "unban_player_id": f"unban {request.unban_player_id}",
        "rename": f"rename {request.rename.player_id}",
        "rename_club": f"rename-club {request.rename_club.club_id}",
        "rename_tournament": f"rename-tournament {request.rename_tournament.tournament_id}",
        "cancel_tournament_id": f"cancel-tournament {request.cancel_tournament_id}",
        "reset_password_of_player_id": f"reset-password {request.reset_password_of_player_id}",
        "void_game_id": f"void {request.void_game_id}",
        "close_report_id": f"close-report {request.close_report_id}",
        "maintenance": "stop-new-games" if request.maintenance else "allow-new-games",
    }
    return commands.get(request.WhichOneof("action") or "", "unknown")
