"""The audit, of databases on which no service runs.

Starting the services would also start the games' clocks, before any player could reach them. So
the audit's calls are answered here, from the tables.
"""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import cast

from sqlmodel import col, select

from spades_admin.audit import Report, audit
from spades_admin.connection import ServiceStubs
from spades_engine.models import OutboxEntry, StoredGame
from spades_lobby.games.models import Start
from spades_lobby.tournaments.models import StoredTournament
from spades_proto.v2.engine_pb2 import DescribeGamesRequest, DescribeGamesResponse, GameDescription
from spades_proto.v2.games_pb2 import FindStartingRequest, FindStartingResponse
from spades_proto.v2.tournaments_pb2 import FindUnsettledRequest, FindUnsettledResponse
from spades_proto.v2.wallet_pb2 import AuditRequest, AuditResponse
from spades_runtime.db.database import Database
from spades_runtime.settings import ServiceName
from spades_wallet.audit import audit as audit_ledger


async def audit_offline(databases: Mapping[ServiceName, Database]) -> Report:
    calls = _Calls(databases)
    stubs = SimpleNamespace(
        wallet=SimpleNamespace(Audit=calls.audit_ledger),
        engine=SimpleNamespace(DescribeGames=calls.describe_games),
        games=SimpleNamespace(FindStarting=calls.find_starting),
        tournaments=SimpleNamespace(FindUnsettled=calls.find_unsettled),
    )
    return await audit(cast("ServiceStubs", stubs))


class _Calls:
    def __init__(self, databases: Mapping[ServiceName, Database]) -> None:
        self._wallet = databases[ServiceName.WALLET]
        self._engine = databases[ServiceName.ENGINE]
        self._lobby = databases[ServiceName.LOBBY]

    async def audit_ledger(self, _: AuditRequest, timeout: float) -> AuditResponse:
        return AuditResponse(**vars(await audit_ledger(self._wallet)))

    async def describe_games(self, request: DescribeGamesRequest) -> DescribeGamesResponse:
        """A game whose result is still in the outbox isn't over: the next engine has it paid."""
        these = col(StoredGame.id).in_(list(request.game_ids))
        async with self._engine.statements() as session:
            unpaid = set(await session.exec(select(OutboxEntry.game_id)))
            rows = await session.exec(select(StoredGame.id, StoredGame.ended_ms).where(these))
        games = [
            GameDescription(game_id=game_id, ended_ms=0 if game_id in unpaid else ended_ms or 0)
            for game_id, ended_ms in rows
        ]
        return DescribeGamesResponse(games=games)

    async def find_starting(self, request: FindStartingRequest) -> FindStartingResponse:
        starting = select(Start.game_id).where(
            col(Start.game_id).in_(list(request.game_ids)), col(Start.resume_ms).is_not(None)
        )
        async with self._lobby.statements() as session:
            return FindStartingResponse(game_ids=list(await session.exec(starting)))

    async def find_unsettled(self, request: FindUnsettledRequest) -> FindUnsettledResponse:
        unsettled = select(StoredTournament.id).where(
            col(StoredTournament.id).in_(list(request.tournament_ids)),
            col(StoredTournament.due_ms).is_not(None),
        )
        async with self._lobby.statements() as session:
            return FindUnsettledResponse(tournament_ids=list(await session.exec(unsettled)))
