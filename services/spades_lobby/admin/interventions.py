"""An operator's changes. The trace is written first, so that no change can go without one."""

import secrets

from sqlmodel import col, update

from spades_lobby.admin.models import Trace
from spades_lobby.name_updates import NameUpdates
from spades_lobby.players import me
from spades_lobby.players.accounts import Accounts
from spades_lobby.players.reports import close_report
from spades_lobby.tables.maintenance import set_maintenance
from spades_proto.stubs import Engine, Wallet
from spades_proto.v2.admin_pb2 import InterveneRequest
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_proto.v2.wallet_pb2 import GrantRequest
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import Invalid, Refusal
from spades_runtime.logs import log


class Interventions:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        accounts: Accounts,
        name_updates: NameUpdates,
        wallet: Wallet,
        engine: Engine,
    ) -> None:
        self._database, self._clock, self._accounts = database, clock, accounts
        self._name_updates, self._wallet, self._engine = name_updates, wallet, engine

    async def make(self, request: InterveneRequest) -> str:
        """Returns the new password, if the change was a reset."""
        if not request.reason.strip():
            raise Invalid("no_reason", "Give a reason; it goes into the trace.")
        trace = Trace(
            at_ms=self._clock.epoch_ms(),
            operator=request.operator,
            change=_described(request),
            reason=request.reason.strip(),
        )
        async with self._database.transaction() as session:
            session.add(trace)
        try:
            new_password = await self._carry_out(request)
        except Refusal as refusal:
            await self._conclude(trace, refusal.code)
            raise
        await self._conclude(trace, "done")
        return new_password

    async def _carry_out(self, request: InterveneRequest) -> str:
        match request.WhichOneof("change"):
            case "grant":
                await self._grant(request.grant, request.reason)
            case "ban_player_id":
                await self._accounts.set_banned(request.ban_player_id, banned=True)
                await self._name_updates.begin(request.ban_player_id)
            case "unban_player_id":
                await self._accounts.set_banned(request.unban_player_id, banned=False)
                await self._name_updates.begin(request.unban_player_id)
            case "rename":
                await self._accounts.rename(request.rename.player_id, request.rename.name)
                await self._name_updates.begin(request.rename.player_id)
            case "reset_password_of_player_id":
                player_id, password = request.reset_password_of_player_id, secrets.token_hex(8)
                await self._accounts.reset_password(player_id, password)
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
                raise Invalid("bad_request", "This lobby does not know that change.")
        return ""

    async def _grant(self, grant: InterveneRequest.Grant, reason: str) -> None:
        player = await me.read_player(self._database, grant.player_id)
        await self._wallet.Grant(
            GrantRequest(key=grant.key, player_id=player.id, chips=grant.chips, reason=reason)
        )

    async def _conclude(self, trace: Trace, outcome: str) -> None:
        async with self._database.statements() as session:
            await session.exec(
                update(Trace).where(col(Trace.id) == trace.id).values(outcome=outcome)
            )
        log.info("operator_change", operator=trace.operator, change=trace.change, outcome=outcome)


def _described(request: InterveneRequest) -> str:
    """As the command that asks for it."""
    commands = {
        "grant": f"grant {request.grant.player_id} {request.grant.chips}",
        "ban_player_id": f"ban {request.ban_player_id}",
        "unban_player_id": f"unban {request.unban_player_id}",
        "rename": f"rename {request.rename.player_id}",
        "reset_password_of_player_id": f"reset-password {request.reset_password_of_player_id}",
        "void_game_id": f"void {request.void_game_id}",
        "close_report_id": f"close-report {request.close_report_id}",
        "maintenance": "stop-new-games" if request.maintenance else "allow-new-games",
    }
    return commands.get(request.WhichOneof("change") or "", "unknown")
