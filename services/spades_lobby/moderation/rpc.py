from spades_lobby.moderation.action_log import list_actions
from spades_lobby.moderation.actions import StaffActions
from spades_lobby.moderation.details import Details
from spades_lobby.moderation.models import Report
from spades_lobby.moderation.overview import PlatformOverview
from spades_lobby.moderation.reports import describe_report, file_report, list_reports
from spades_lobby.moderation.search import find_player, list_staff, search
from spades_lobby.moderation.suspects import SuspectFinder
from spades_proto.v2 import moderation_pb2 as pb
from spades_proto.v2.moderation_pb2_grpc import ModerationServiceServicer
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.rpc.messages import to_message


class ModerationRpc(ModerationServiceServicer):
    def __init__(
        self,
        database: Database,
        clock: Clock,
        details: Details,
        suspects: SuspectFinder,
        overview: PlatformOverview,
        actions: StaffActions,
    ) -> None:
        self._database, self._clock, self._details = database, clock, details
        self._suspects, self._overview, self._actions = suspects, overview, actions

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

    async def ListReports(
        self, request: pb.ListReportsRequest, _: object
    ) -> pb.ListReportsResponse:
        page = await list_reports(
            self._database, request.reader_id, request, with_closed=request.include_closed
        )
        return to_message(page, pb.ListReportsResponse)

    async def DescribeReport(
        self, request: pb.DescribeReportRequest, _: object
    ) -> pb.DescribeReportResponse:
        return to_message(
            await describe_report(self._database, request.reader_id, request.report_id),
            pb.DescribeReportResponse,
        )

    async def Search(self, request: pb.SearchRequest, _: object) -> pb.SearchResponse:
        return to_message(await search(self._database, request.query), pb.SearchResponse)

    async def FindPlayer(self, request: pb.FindPlayerRequest, _: object) -> pb.FindPlayerResponse:
        return pb.FindPlayerResponse(player_id=await find_player(self._database, request.query))

    async def DescribePlayer(
        self, request: pb.DescribePlayerRequest, _: object
    ) -> pb.DescribePlayerResponse:
        return to_message(
            await self._details.of_player(request.player_id, request.reader_id),
            pb.DescribePlayerResponse,
        )

    async def DescribeGame(
        self, request: pb.DescribeGameRequest, _: object
    ) -> pb.DescribeGameResponse:
        return to_message(await self._details.of_game(request.game_id), pb.DescribeGameResponse)

    async def ListStaff(self, request: pb.ListStaffRequest, _: object) -> pb.ListStaffResponse:
        return to_message({"staff": await list_staff(self._database)}, pb.ListStaffResponse)

    async def ListSuspects(
        self, request: pb.ListSuspectsRequest, _: object
    ) -> pb.ListSuspectsResponse:
        return to_message(await self._suspects.find(), pb.ListSuspectsResponse)

    async def GetOverview(
        self, request: pb.GetOverviewRequest, _: object
    ) -> pb.GetOverviewResponse:
        return to_message(await self._overview.now(), pb.GetOverviewResponse)

    async def ListActions(
        self, request: pb.ListActionsRequest, _: object
    ) -> pb.ListActionsResponse:
        return to_message(await list_actions(self._database, request), pb.ListActionsResponse)

    async def TakeAction(self, request: pb.TakeActionRequest, _: object) -> pb.TakeActionResponse:
        return pb.TakeActionResponse(new_password=await self._actions.take(request))
