"""Tournaments: organising, entering and following them."""

import contextlib
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response

from spades_api.request_bodies.tournaments import (
    Delay,
    NewTournament,
    PartnerChoice,
    TournamentChange,
)
from spades_api.tournaments import MOST_ENTRANTS, Entry, Round, Tournament, TournamentList
from spades_gateway.http.chosen_rules import complete_rules
from spades_gateway.http.dependencies import (
    Caller,
    Commands,
    OptionalCaller,
    PlayerId,
    PublicAddress,
    TournamentsStub,
    checked_id,
)
from spades_gateway.http.responses import Encoded
from spades_gateway.http.results_csv import results_csv
from spades_proto.game_messages import CommandKind, GameCommand
from spades_proto.v2 import tournaments_pb2 as pb
from spades_runtime.errors import Conflict, Forbidden, NotFound
from spades_runtime.ids import new_id
from spades_runtime.serialization import from_json, to_json

router = APIRouter(tags=["tournaments"])


async def _tournament_id(tournament_id: str) -> str:
    return checked_id("tournament", tournament_id)


async def _reader_id(caller: OptionalCaller) -> str:
    return caller.id if caller else ""


_Id = Annotated[str, Depends(_tournament_id)]
_ReaderId = Annotated[str, Depends(_reader_id)]
_Limit = Annotated[
    int | None,
    Query(ge=1, le=MOST_ENTRANTS, description="The most standings and tables, besides your own."),
]
_NO_PARTNER = PartnerChoice()
_START_SECONDS = 15


@router.post("/tournaments", response_model=Tournament)
async def create_tournament(stub: TournamentsStub, caller: Caller, body: NewTournament) -> Encoded:
    """It needs an account, and for a club, one of its admins."""
    rules = complete_rules(body.rules) if body.rules else None
    request = pb.CreateTournamentRequest(
        player_id=caller.id,
        tournament_id=new_id(),
        name=body.name,
        plan_json=to_json(body.plan(rules, private=body.private or body.club is not None)),
        club_id=None if body.club is None else checked_id("club", body.club),
        starts_at_ms=body.starts_at_ms,
        weekly=body.weekly,
    )
    await stub.CreateTournament(request)
    return await get_tournament(stub, caller.id, request.tournament_id)


@router.get("/tournaments", response_model=TournamentList)
async def list_tournaments(stub: TournamentsStub, reader: _ReaderId) -> Encoded:
    """The public ones that are running, and then those to come."""
    return await _list(stub, pb.ListTournamentsRequest(player_id=reader))


@router.get("/me/tournaments", response_model=TournamentList)
async def list_own_tournaments(stub: TournamentsStub, caller: Caller) -> Encoded:
    """Those that the caller has entered or made, with the last ten that finished."""
    return await _list(stub, pb.ListTournamentsRequest(player_id=caller.id, own=True))


@router.get("/clubs/{club_id}/tournaments", response_model=TournamentList)
async def list_club_tournaments(stub: TournamentsStub, caller: Caller, club_id: str) -> Encoded:
    request = pb.ListTournamentsRequest(player_id=caller.id, club_id=checked_id("club", club_id))
    return await _list(stub, request)


@router.get("/tournaments/{tournament_id}", response_model=Tournament)
async def get_tournament(
    stub: TournamentsStub, reader: _ReaderId, tournament: _Id, limit: _Limit = None
) -> Encoded:
    request = pb.GetTournamentRequest(player_id=reader, tournament_id=tournament, limit=limit or 0)
    return Encoded((await stub.GetTournament(request)).tournament_json)


@router.patch("/tournaments/{tournament_id}", response_model=Tournament)
async def change_tournament(
    stub: TournamentsStub, caller: Caller, tournament: _Id, body: TournamentChange
) -> Encoded:
    """For the organiser, before the start."""
    await stub.ChangeTournament(
        pb.ChangeTournamentRequest(
            player_id=caller.id, tournament_id=tournament, name=body.name, weekly=body.weekly
        )
    )
    return await get_tournament(stub, caller.id, tournament)


@router.post("/tournaments/{tournament_id}/start", response_model=Tournament)
async def start_tournament(stub: TournamentsStub, caller: Caller, tournament: _Id) -> Encoded:
    request = pb.StartTournamentRequest(player_id=caller.id, tournament_id=tournament)
    await stub.StartTournament(request, timeout=_START_SECONDS)
    return await get_tournament(stub, caller.id, tournament)


@router.post("/tournaments/{tournament_id}/delay", response_model=Tournament)
async def delay_tournament(
    stub: TournamentsStub, caller: Caller, tournament: _Id, body: Delay
) -> Encoded:
    """Puts off its start, or once it is running, its next round."""
    await stub.DelayTournament(
        pb.DelayTournamentRequest(
            player_id=caller.id, tournament_id=tournament, minutes=body.minutes
        )
    )
    return await get_tournament(stub, caller.id, tournament)


@router.post("/tournaments/{tournament_id}/cancel", response_model=Tournament)
async def cancel_tournament(stub: TournamentsStub, caller: Caller, tournament: _Id) -> Encoded:
    """Returns every entry. One that has an entry can be cancelled only before it starts."""
    request = pb.CancelTournamentRequest(player_id=caller.id, tournament_id=tournament)
    await stub.CancelTournament(request, timeout=_START_SECONDS)
    return await get_tournament(stub, caller.id, tournament)


@router.put("/tournaments/{tournament_id}/entrants/me", response_model=Entry)
async def enter_tournament(
    stub: TournamentsStub,
    caller: Caller,
    address: PublicAddress,
    tournament: _Id,
    body: PartnerChoice = _NO_PARTNER,
) -> Encoded:
    """Pays the entry. Once entered, it only changes the `partner`."""
    request = pb.EnterRequest(
        player_id=caller.id,
        tournament_id=tournament,
        partner_id=body.partner and checked_id("player", body.partner),
        public_address=address,
    )
    return Encoded((await stub.Enter(request)).entry_json)


@router.delete("/tournaments/{tournament_id}/entrants/me", status_code=204)
async def withdraw(
    stub: TournamentsStub, commands: Commands, caller: Caller, tournament: _Id
) -> None:
    """Before the start it returns the entry. After it, it is a forfeit, with no prize."""
    await remove_entrant(stub, commands, caller, tournament, caller.id)


@router.delete("/tournaments/{tournament_id}/entrants/{player_id}", status_code=204)
async def remove_entrant(
    stub: TournamentsStub, commands: Commands, caller: Caller, tournament: _Id, entrant: PlayerId
) -> None:
    """For the organiser. The player gets their entry back, and can't enter again."""
    request = pb.WithdrawRequest(player_id=caller.id, tournament_id=tournament, entrant_id=entrant)
    if game_id := (await stub.Withdraw(request)).game_id:
        with contextlib.suppress(Conflict, Forbidden, NotFound):  # It has just ended for them.
            await commands.request(GameCommand(game_id, CommandKind.FORFEIT, entrant))


@router.get("/tournaments/{tournament_id}/rounds/{number}", response_model=Round)
async def get_round(
    stub: TournamentsStub,
    reader: _ReaderId,
    tournament: _Id,
    number: Annotated[int, Path(ge=1, le=100)],
) -> Encoded:
    """All its tables, and for a duplicate round that is over, each table's result on each deal."""
    request = pb.GetRoundRequest(player_id=reader, tournament_id=tournament, number=number)
    return Encoded((await stub.GetRound(request)).round_json)


@router.get(
    "/tournaments/{tournament_id}/results.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
async def get_results_csv(stub: TournamentsStub, reader: _ReaderId, tournament: _Id) -> Response:
    reply = await stub.GetTournament(
        pb.GetTournamentRequest(player_id=reader, tournament_id=tournament)
    )
    return Response(
        results_csv(from_json(reply.tournament_json, Tournament)),
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="results.csv"'},
    )


async def _list(stub: TournamentsStub, request: pb.ListTournamentsRequest) -> Encoded:
    return Encoded((await stub.ListTournaments(request)).list_json)
