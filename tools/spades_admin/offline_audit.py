"""The audit, of databases on which no service runs.

Starting the services would also start the games' clocks, before any player could reach them. So
the audit's questions are answered here, from the tables.
"""

from collections.abc import Collection, Mapping

from sqlmodel import col, select

from spades_admin.audit import Report, audit_books
from spades_engine.models import OutboxEntry, StoredGame
from spades_lobby.games.models import Start
from spades_lobby.tournaments.models import StoredTournament
from spades_proto.v2.wallet_pb2 import AuditResponse
from spades_runtime.db.database import Database
from spades_runtime.settings import ServiceName
from spades_wallet.audit import audit as audit_ledger


async def audit_offline(databases: Mapping[ServiceName, Database]) -> Report:
    return await audit_books(_Tables(databases))


class _Tables:
    def __init__(self, databases: Mapping[ServiceName, Database]) -> None:
        self._wallet = databases[ServiceName.WALLET]
        self._engine = databases[ServiceName.ENGINE]
        self._lobby = databases[ServiceName.LOBBY]

    async def audit_ledger(self) -> AuditResponse:
        return AuditResponse(**vars(await audit_ledger(self._wallet)))

    async def starting(self, game_ids: Collection[str]) -> Collection[str]:
        these = col(Start.game_id).in_(game_ids), col(Start.resume_ms).is_not(None)
        async with self._lobby.statements() as session:
            return set(await session.exec(select(Start.game_id).where(*these)))

    async def still_to_pay(self, game_ids: Collection[str]) -> Collection[str]:
        game_id = col(StoredGame.id)
        unpaid = col(StoredGame.ended_ms).is_(None) | game_id.in_(select(OutboxEntry.game_id))
        async with self._engine.statements() as session:
            return set(await session.exec(select(game_id).where(game_id.in_(game_ids), unpaid)))

    async def unsettled(self, tournament_ids: Collection[str]) -> Collection[str]:
        these = select(StoredTournament.id).where(col(StoredTournament.id).in_(tournament_ids))
        async with self._lobby.statements() as session:
            return set(await session.exec(these.where(col(StoredTournament.due_ms).is_not(None))))
