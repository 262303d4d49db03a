from spades_api.players import Player
from spades_matchmaker.tickets import Applicant, Tickets
from spades_proto.v2 import matchmaker_pb2 as pb
from spades_proto.v2.matchmaker_pb2_grpc import MatchmakerServiceServicer
from spades_runtime.rpc.answers import answer_each
from spades_runtime.serialization import from_message, to_json


class MatchmakerRpc(MatchmakerServiceServicer):
    def __init__(self, tickets: Tickets) -> None:
        self._tickets = tickets

    async def CreateTickets(
        self, request: pb.CreateTicketsRequest, _: object
    ) -> pb.CreateTicketsResponse:
        creations = (
            self._tickets.create(_applicant(it), it.queue, with_friend=it.with_friend)
            for it in request.wishes
        )
        return pb.CreateTicketsResponse(answers=await answer_each(creations))

    async def GetTicket(self, request: pb.GetTicketRequest, _: object) -> pb.GetTicketResponse:
        ticket = await self._tickets.held_by(request.player_id)
        return pb.GetTicketResponse(ticket_json=to_json(ticket) if ticket else None)

    async def CancelTicket(
        self, request: pb.CancelTicketRequest, _: object
    ) -> pb.CancelTicketResponse:
        player_id = request.player_id or await self._tickets.holder_with(request.session_id)
        await self._tickets.cancel(player_id, seated=request.seated)
        return pb.CancelTicketResponse()

    async def GetParty(self, request: pb.GetPartyRequest, _: object) -> pb.GetPartyResponse:
        return pb.GetPartyResponse(party_json=to_json(await self._tickets.party(request.code)))

    async def JoinParty(self, request: pb.JoinPartyRequest, _: object) -> pb.JoinPartyResponse:
        ticket = await self._tickets.join(_applicant(request), request.code)
        return pb.JoinPartyResponse(ticket_json=to_json(ticket))


def _applicant(request: pb.CreateTicketsRequest.Wish | pb.JoinPartyRequest) -> Applicant:
    return Applicant(from_message(request.player, Player), request.session_id, request.address)
