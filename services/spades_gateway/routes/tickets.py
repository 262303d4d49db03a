from fastapi import APIRouter

from spades_api.bodies import NewTicket
from spades_api.tables import Party, Ticket
from spades_gateway.routes.inputs import Caller, Code, PublicAddress, WithBackends
from spades_gateway.routes.replies import Encoded
from spades_proto.v1 import matchmaker_pb2 as pb
from spades_runtime.answers import json_in

router = APIRouter(tags=["quick seats"])


@router.post("/tickets", response_model=Ticket)
async def create_ticket(
    backends: WithBackends, caller: Caller, address: PublicAddress, body: NewTicket
) -> Encoded:
    """A place in a queue. The game starts only while the player has a socket open."""
    wish = pb.CreateTicketsRequest.Wish(player=caller.message, address=address, **body.model_dump())
    return Encoded(json_in(await backends.create_ticket(wish)))


@router.delete("/tickets/current", status_code=204)
async def cancel_ticket(backends: WithBackends, caller: Caller) -> None:
    """Refused with `too_late` once the game is starting."""
    await backends.matchmaker.CancelTicket(pb.CancelTicketRequest(player_id=caller.id))


@router.get("/parties/{code}", response_model=Party)
async def get_party(backends: WithBackends, code: Code) -> Encoded:
    return Encoded((await backends.matchmaker.GetParty(pb.GetPartyRequest(code=code))).party_json)


@router.post("/parties/{code}/tickets", response_model=Ticket)
async def join_party(
    backends: WithBackends, caller: Caller, address: PublicAddress, code: Code
) -> Encoded:
    request = pb.JoinPartyRequest(player=caller.message, code=code, address=address)
    return Encoded((await backends.matchmaker.JoinParty(request)).ticket_json)
