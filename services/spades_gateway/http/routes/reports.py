"""Players' reports of problems."""

import contextlib

from fastapi import APIRouter

from spades_api.request_bodies.reports import NewReport
from spades_gateway.http.dependencies import (
    Caller,
    ClubsStub,
    Games,
    ModerationStub,
    TournamentsStub,
    checked_id,
)
from spades_proto.v2.clubs_pb2 import GetClubRequest
from spades_proto.v2.moderation_pb2 import FileReportRequest
from spades_proto.v2.tournaments_pb2 import GetTournamentRequest
from spades_runtime.errors import NotFound, Unavailable

router = APIRouter(tags=["players"])


@router.post("/reports", status_code=204)
async def create_report(
    games: Games,
    clubs: ClubsStub,
    tournaments: TournamentsStub,
    moderation: ModerationStub,
    caller: Caller,
    body: NewReport,
) -> None:
    # With the engines down, which is worth a report, the game goes unchecked.
    with contextlib.suppress(Unavailable):
        if body.game and not await games.describe(checked_id("game", body.game)):
            raise NotFound.of("game")
    if body.about_club:
        await clubs.GetClub(GetClubRequest(club_id=checked_id("club", body.about_club)))
    if body.about_tournament:
        about = checked_id("tournament", body.about_tournament)
        await tournaments.GetTournament(
            GetTournamentRequest(player_id=caller.id, tournament_id=about, limit=1)
        )
    await moderation.FileReport(
        FileReportRequest(
            player_id=caller.id,
            category=body.category,
            note=body.note,
            game_id=body.game and checked_id("game", body.game),
            turn=body.turn,
            about_player_id=body.about_player and checked_id("player", body.about_player),
            about_club_id=body.about_club,
            about_tournament_id=body.about_tournament,
        )
    )
