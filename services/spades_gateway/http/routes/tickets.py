"""Quick seats: tickets for a queue, alone or as a party."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter

from spades_api.request_bodies.tables import NewTicket
from spades_api.tickets import Party, QueueCrowds, Ticket
from spades_gateway.http.dependencies import (
    Auth,
    Caller,
    Code,
    MatchmakerStub,
    PublicAddress,
    Token,
    provided,
    require_caller,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto import stubs
from spades_proto.v2 import matchmaker_pb2 as pb
from spades_runtime.batch_spacing import ByRate
from spades_runtime.batching import Batcher
from spades_runtime.errors import Unavailable
from spades_runtime.ids import session_id_of
from spades_runtime.rpc.refusals import raise_if_refused
from spades_runtime.tasks import Tasks

router = APIRouter(tags=["quick seats"])


class TicketBatcher:
    """Creates many players' tickets in one call to the matchmaker."""

    def __init__(self, matchmaker: stubs.Matchmaker, tasks: Tasks) -> None:
        self._matchmaker = matchmaker
        spacing = ByRate(0.2, quiet_per_second=10, busy_per_second=25)
        self.create = Batcher(tasks, self._create_many, spacing=spacing).submit

    async def _create_many(
        self, items: list[pb.CreateTicketsRequest.Item]
    ) -> Sequence[pb.CreateTicketsResponse.Result]:
        reply = await self._matchmaker.CreateTickets(pb.CreateTicketsRequest(items=items))
        return reply.results


_Batcher = Annotated[TicketBatcher, provided(TicketBatcher)]


@router.get("/queues", response_model=QueueCrowds)
async def list_queue_crowds(matchmaker: MatchmakerStub) -> Encoded:
    """How many are waiting and playing, at most a few seconds ago."""
    return as_json(await matchmaker.CountCrowds(pb.CountCrowdsRequest()))


@router.post("/tickets", response_model=Ticket)
async def create_ticket(
    batcher: _Batcher, caller: Caller, address: PublicAddress, body: NewTicket
) -> Encoded:
    """A place in a queue. The game starts only while the player has a socket open."""
    item = pb.CreateTicketsRequest.Item(
        player=caller.message, address=address, session_id=caller.session_id, **body.model_dump()
    )
    result = await batcher.create(item)
    raise_if_refused(result.refusal)
    return as_json(result.ticket)


@router.delete("/tickets/current", status_code=204)
async def cancel_ticket(auth: Auth, matchmaker: MatchmakerStub, token: Token) -> None:
    """Refused with `too_late` once the game is starting."""
    try:
        request = pb.CancelTicketRequest(player_id=(await require_caller(auth, token)).id)
    except Unavailable:  # The lobby is down, which is just when people give up waiting.
        request = pb.CancelTicketRequest(session_id=session_id_of(token.strip()))
    await matchmaker.CancelTicket(request)


@router.get("/parties/{code}", response_model=Party)
async def get_party(matchmaker: MatchmakerStub, code: Code) -> Encoded:
    return as_json((await matchmaker.GetParty(pb.GetPartyRequest(code=code))).party)


@router.post("/parties/{code}/tickets", response_model=Ticket)
async def join_party(
    matchmaker: MatchmakerStub, caller: Caller, address: PublicAddress, code: Code
) -> Encoded:
    request = pb.JoinPartyRequest(
        player=caller.message, code=code, address=address, session_id=caller.session_id
    )
    return as_json((await matchmaker.JoinParty(request)).ticket)
