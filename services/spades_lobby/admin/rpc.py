from sqlmodel import col, or_, select

from spades_lobby.admin.interventions import Interventions
from spades_lobby.admin.models import Trace
from spades_lobby.players.models import Report, StoredPlayer
from spades_lobby.players.names import username_key
from spades_proto.v1 import admin_pb2 as pb
from spades_proto.v1.admin_pb2_grpc import AdminServiceServicer
from spades_proto.v1.player_pb2 import Player
from spades_runtime.database import Database
from spades_runtime.documents import to_message
from spades_runtime.paging import newest_first

_MOST_PLAYERS_FOUND = 20


class AdminRpc(AdminServiceServicer):
    def __init__(self, database: Database, interventions: Interventions) -> None:
        self._database, self._interventions = database, interventions

    async def FindPlayers(
        self, request: pb.FindPlayersRequest, _: object
    ) -> pb.FindPlayersResponse:
        query = request.query.strip()
        matching = or_(
            StoredPlayer.id == query,
            StoredPlayer.username_key == username_key(query),
            StoredPlayer.name == query,
        )
        async with self._database.statements() as session:
            rows = await session.exec(
                select(StoredPlayer).where(matching).limit(_MOST_PLAYERS_FOUND)
            )
        found = [
            pb.FindPlayersResponse.Found(
                player=to_message(row.public, Player),
                username=row.username or "",
                banned=row.banned,
                created_ms=row.created_ms,
            )
            for row in rows
        ]
        return pb.FindPlayersResponse(players=found)

    async def ListReports(
        self, request: pb.ListReportsRequest, _: object
    ) -> pb.ListReportsResponse:
        query = select(Report)
        if not request.include_closed:
            query = query.where(col(Report.closed_ms).is_(None))
        page, following = await newest_first(self._database, query, Report.id, request)
        reports = [pb.ListReportsResponse.Report(**row.model_dump()) for row in page]
        return pb.ListReportsResponse(reports=reports, next=following)

    async def ListTraces(self, request: pb.ListTracesRequest, _: object) -> pb.ListTracesResponse:
        page, following = await newest_first(self._database, select(Trace), Trace.id, request)
        traces = [pb.ListTracesResponse.Trace(**row.model_dump()) for row in page]
        return pb.ListTracesResponse(traces=traces, next=following)

    async def Intervene(self, request: pb.InterveneRequest, _: object) -> pb.InterveneResponse:
        return pb.InterveneResponse(new_password=await self._interventions.make(request))
