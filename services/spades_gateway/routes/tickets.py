from fastapi import APIRouter

from spades_api.bodies import NewTicket
from spades_api.tables import Party, Ticket
from spades_gateway.routes.inputs import (
    Caller,
    Code,
    PublicAddress,
    Token,
    WithBackends,
    caller_with,
)
from spades_gateway.routes.replies import Encoded
from spades_proto.v2 import matchmaker_pb2 as pb
from spades_runtime.errors import Unavailable
from spades_runtime.ids import session_id_of
from spades_runtime.rpc.answers import json_in

router = APIRouter(tags=["quick seats"])


@router.post("/tickets", response_model=Ticket)
async def create_ticket(
    backends: WithBackends, caller: Caller, address: PublicAddress, body: NewTicket
) -> Encoded:
    """A place in a queue. The game starts only while the player has a socket open."""
    wish = pb.CreateTicketsRequest.Wish(
        player=caller.message, address=address, session_id=caller.session_id, **body.model_dump()
    )
    return Encoded(json_in(await backends.create_ticket(wish)))


@router.delete("/tickets/current", status_code=204)
async def cancel_ticket(backends: WithBackends, token: Token) -> None:
    """Refused with `too_late` once the game is starting."""
    try:
        request = pb.CancelTicketRequest(player_id=(await caller_with(backends, token)).id)
    except Unavailable:  # The lobby is down, which is just when people give up waiting.
        request = pb.CancelTicketRequest(session_id=session_id_of(token.strip()))
    await backends.matchmaker.CancelTicket(request)


@router.get("/parties/{code}", response_model=Party)
async def get_party(backends: WithBackends, code: Code) -> Encoded:
    return Encoded((await backends.matchmaker.GetParty(pb.GetPartyRequest(code=code))).party_json)


@router.post("/parties/{code}/tickets", response_model=Ticket)
async def join_party(
    backends: WithBackends, caller: Caller, address: PublicAddress, code: Code
) -> Encoded:
    request = pb.JoinPartyRequest(
        player=caller.message, code=code, address=address, session_id=caller.session_id
    )
    return Encoded((await backends.matchmaker.JoinParty(request)).ticket_json)
