"""Clubs, their members, seasons and games."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path

from spades_api.clubs import Club, ClubGamePage, OwnClubs, Season
from spades_api.request_bodies.clubs import ClubChange, NewClub, RoleChoice
from spades_gateway.http.chosen_rules import complete_rules
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    After,
    Caller,
    ClubsStub,
    Limit,
    OptionalCaller,
    PlayerId,
    checked_id,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2 import clubs_pb2 as pb
from spades_rules import Rules
from spades_runtime.ids import new_id
from spades_runtime.serialization import to_json

router = APIRouter(tags=["clubs"])


async def _club_id(club_id: str) -> str:
    return checked_id("club", club_id)


_ClubId = Annotated[str, Depends(_club_id)]
_SeasonNumber = Annotated[int, Path(ge=1, le=1_000_000)]
_AS_MEMBER = RoleChoice()


@router.post("/clubs", response_model=Club)
async def found_club(clubs: ClubsStub, caller: Caller, body: NewClub) -> Encoded:
    request = pb.FoundClubRequest(
        player_id=caller.id,
        club_id=new_id(),
        name=body.name,
        by_approval=body.by_approval,
        rules_json=to_json(complete_rules(body.rules) if body.rules else Rules.of("pairs")),
    )
    await clubs.FoundClub(request)
    return await get_club(clubs, caller, request.club_id)


@router.get("/me/clubs", response_model=OwnClubs)
async def list_own_clubs(clubs: ClubsStub, caller: Caller) -> Encoded:
    return as_json(await clubs.ListOwnClubs(pb.ListOwnClubsRequest(player_id=caller.id)))


@router.get("/clubs/{club_id}", response_model=Club)
async def get_club(clubs: ClubsStub, caller: OptionalCaller, club: _ClubId) -> Encoded:
    request = pb.GetClubRequest(player_id=caller.id if caller else "", club_id=club)
    return as_json(await clubs.GetClub(request))


@router.patch("/clubs/{club_id}", response_model=Club)
async def change_club(clubs: ClubsStub, caller: Caller, club: _ClubId, body: ClubChange) -> Encoded:
    """For admins."""
    request = pb.ChangeClubRequest(
        player_id=caller.id,
        club_id=club,
        name=body.name,
        by_approval=body.by_approval,
        rules_json=to_json(complete_rules(body.rules)) if body.rules else None,
    )
    await clubs.ChangeClub(request)
    return await get_club(clubs, caller, club)


@router.delete("/clubs/{club_id}", status_code=204)
async def close_club(clubs: ClubsStub, caller: Caller, club: _ClubId) -> None:
    """For the owner. Its standings go with it, but its players keep their games."""
    await clubs.CloseClub(pb.CloseClubRequest(player_id=caller.id, club_id=club))


@router.put("/clubs/{club_id}/members/me", response_model=Club)
async def join_club(clubs: ClubsStub, caller: Caller, club: _ClubId) -> Encoded:
    """Joins, or applies if that takes approval. The reply's `role` says which."""
    return await set_role(clubs, caller, club, caller.id)


@router.delete("/clubs/{club_id}/members/me", status_code=204)
async def leave_club(clubs: ClubsStub, caller: Caller, club: _ClubId) -> None:
    await remove_member(clubs, caller, club, caller.id)


@router.put("/clubs/{club_id}/members/{player_id}", response_model=Club)
async def set_role(
    clubs: ClubsStub, caller: Caller, club: _ClubId, member: PlayerId, body: RoleChoice = _AS_MEMBER
) -> Encoded:
    """An admin approves an applicant. Only the owner makes or unmakes admins, or hands over."""
    await clubs.ChangeMember(
        pb.ChangeMemberRequest(player_id=caller.id, club_id=club, member_id=member, role=body.role)
    )
    return await get_club(clubs, caller, club)


@router.delete("/clubs/{club_id}/members/{player_id}", status_code=204)
async def remove_member(clubs: ClubsStub, caller: Caller, club: _ClubId, member: PlayerId) -> None:
    """For admins. It also declines an applicant. Either then needs approval to come back."""
    await clubs.ChangeMember(
        pb.ChangeMemberRequest(player_id=caller.id, club_id=club, member_id=member)
    )


@router.get("/clubs/{club_id}/seasons/{number}", response_model=Season)
async def get_season(
    clubs: ClubsStub, caller: Caller, club: _ClubId, number: _SeasonNumber
) -> Encoded:
    request = pb.GetSeasonRequest(player_id=caller.id, club_id=club, number=number)
    return as_json(await clubs.GetSeason(request))


@router.post("/clubs/{club_id}/seasons/{number}/close", response_model=Season)
async def close_season(
    clubs: ClubsStub, caller: Caller, club: _ClubId, number: _SeasonNumber
) -> Encoded:
    """For admins. The next season begins at once."""
    await clubs.CloseSeason(pb.CloseSeasonRequest(player_id=caller.id, club_id=club, number=number))
    return await get_season(clubs, caller, club, number)


@router.get("/clubs/{club_id}/games", response_model=ClubGamePage)
async def list_club_games(
    clubs: ClubsStub, caller: Caller, club: _ClubId, after: After = "", limit: Limit = DEFAULT_PAGE
) -> Encoded:
    request = pb.ListClubGamesRequest(player_id=caller.id, club_id=club, after=after, limit=limit)
    return as_json(await clubs.ListClubGames(request))
