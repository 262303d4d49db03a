"""What the console reads. No reply holds a card."""

from typing import Annotated

from fastapi import APIRouter, Query

from spades_api.overview import Overview
from spades_api.request_bodies.staff import ReportNumber
from spades_api.staff import (
    ActionPage,
    GameDetails,
    PlayerDetails,
    ReportDetails,
    ReportPage,
    SearchResults,
    Suspects,
)
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    After,
    GameId,
    Limit,
    ModerationStub,
    Moderator,
    Operator,
    PlayerId,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2 import moderation_pb2 as pb

router = APIRouter(prefix="/staff", tags=["staff"])

_SUSPECTS_SECONDS = 14


@router.get("/reports", response_model=ReportPage)
async def list_reports(
    staff: Moderator,
    moderation: ModerationStub,
    closed: Annotated[bool, Query(description="Whether to list closed ones too.")] = False,
    after: After = "",
    limit: Limit = DEFAULT_PAGE,
) -> Encoded:
    request = pb.ListReportsRequest(
        include_closed=closed, after=after, limit=limit, reader_id=staff.id
    )
    return as_json(await moderation.ListReports(request))


@router.get("/reports/{number}", response_model=ReportDetails)
async def describe_report(
    staff: Moderator, moderation: ModerationStub, number: ReportNumber
) -> Encoded:
    return as_json(
        await moderation.DescribeReport(
            pb.DescribeReportRequest(report_id=number, reader_id=staff.id)
        )
    )


@router.get("/search", response_model=SearchResults)
async def search(
    _: Moderator, moderation: ModerationStub, query: Annotated[str, Query(max_length=200)]
) -> Encoded:
    """By a part of a name or a username; or by an id, alone or in a link."""
    return as_json(await moderation.Search(pb.SearchRequest(query=query)))


@router.get("/players/{player_id}", response_model=PlayerDetails)
async def describe_player(
    staff: Moderator, moderation: ModerationStub, player: PlayerId
) -> Encoded:
    return as_json(
        await moderation.DescribePlayer(
            pb.DescribePlayerRequest(player_id=player, reader_id=staff.id)
        )
    )


@router.get("/games/{game_id}", response_model=GameDetails)
async def describe_game(_: Moderator, moderation: ModerationStub, game: GameId) -> Encoded:
    return as_json(await moderation.DescribeGame(pb.DescribeGameRequest(game_id=game)))


@router.get("/suspects", response_model=Suspects)
async def list_suspects(_: Moderator, moderation: ModerationStub) -> Encoded:
    """Pairs of opponents whose last week of results looks arranged."""
    request = pb.ListSuspectsRequest()
    return as_json(await moderation.ListSuspects(request, timeout=_SUSPECTS_SECONDS))


@router.get("/actions", response_model=ActionPage)
async def list_actions(
    _: Moderator, moderation: ModerationStub, after: After = "", limit: Limit = DEFAULT_PAGE
) -> Encoded:
    return as_json(await moderation.ListActions(pb.ListActionsRequest(after=after, limit=limit)))


@router.get("/overview", response_model=Overview)
async def get_overview(_: Operator, moderation: ModerationStub) -> Encoded:
    return as_json(await moderation.GetOverview(pb.GetOverviewRequest()))
