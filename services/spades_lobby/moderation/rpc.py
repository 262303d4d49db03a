from spades_lobby.moderation import operator_queries
from spades_lobby.moderation.models import Report
from spades_lobby.moderation.operator_actions import OperatorActions
from spades_lobby.moderation.reports import file_report
from spades_proto.v2 import moderation_pb2 as pb
from spades_proto.v2.moderation_pb2_grpc import ModerationServiceServicer
from spades_proto.v2.player_pb2 import Player
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database


class ModerationRpc(ModerationServiceServicer):
    def __init__(self, database: Database, clock: Clock, actions: OperatorActions) -> None:
        self._database, self._clock, self._actions = database, clock, actions

    async def FileReport(self, request: pb.FileReportRequest, _: object) -> pb.FileReportResponse:
        report = Report(
            player_id=request.player_id,
            category=request.category,
            note=request.note.strip(),
            game_id=request.game_id or None,
            turn=request.turn if request.HasField("turn") else None,
            about_player_id=request.about_player_id or None,
            about_club_id=request.about_club_id or None,
            about_tournament_id=request.about_tournament_id or None,
            created_ms=self._clock.epoch_ms(),
        )
        await file_report(self._database, report)
        return pb.FileReportResponse()

    async def FindPlayers(
        self, request: pb.FindPlayersRequest, _: object
    ) -> pb.FindPlayersResponse:
        rows = await operator_queries.players_matching(self._database, request.query.strip())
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
        page, following = await operator_queries.reports(
            self._database, request, with_closed=request.include_closed
        )
        reports = [pb.ListReportsResponse.Report(**row.model_dump()) for row in page]
        return pb.ListReportsResponse(reports=reports, next=following)

    async def ListAuditLog(
        self, request: pb.ListAuditLogRequest, _: object
    ) -> pb.ListAuditLogResponse:
        page, following = await operator_queries.audit_log(self._database, request)
        entries = [pb.ListAuditLogResponse.Entry(**row.model_dump()) for row in page]
        return pb.ListAuditLogResponse(entries=entries, next=following)

    async def TakeAction(self, request: pb.TakeActionRequest, _: object) -> pb.TakeActionResponse:
        return pb.TakeActionResponse(new_password=await self._actions.take(request))
