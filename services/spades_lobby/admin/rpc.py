from spades_lobby.admin import lookups
from spades_lobby.admin.interventions import Interventions
from spades_proto.v2 import admin_pb2 as pb
from spades_proto.v2.admin_pb2_grpc import AdminServiceServicer
from spades_proto.v2.player_pb2 import Player
from spades_runtime.db.database import Database


class AdminRpc(AdminServiceServicer):
    def __init__(self, database: Database, interventions: Interventions) -> None:
        self._database, self._interventions = database, interventions

    async def FindPlayers(
        self, request: pb.FindPlayersRequest, _: object
    ) -> pb.FindPlayersResponse:
        rows = await lookups.players_matching(self._database, request.query.strip())
        found = [
            pb.FindPlayersResponse.Found(
                player=Player(id=row.id, name=row.name, avatar=row.avatar),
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
        page, following = await lookups.reports(
            self._database, request, with_closed=request.include_closed
        )
        reports = [pb.ListReportsResponse.Report(**row.model_dump()) for row in page]
        return pb.ListReportsResponse(reports=reports, next=following)

    async def ListTraces(self, request: pb.ListTracesRequest, _: object) -> pb.ListTracesResponse:
        page, following = await lookups.traces(self._database, request)
        traces = [pb.ListTracesResponse.Trace(**row.model_dump()) for row in page]
        return pb.ListTracesResponse(traces=traces, next=following)

    async def Intervene(self, request: pb.InterveneRequest, _: object) -> pb.InterveneResponse:
        return pb.InterveneResponse(new_password=await self._interventions.make(request))
