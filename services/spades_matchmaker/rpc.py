from spades_api.players import Player
from spades_matchmaker.crowds import CrowdCounter
from spades_matchmaker.tickets import Requester, Tickets
from spades_proto.v2 import matchmaker_pb2 as pb
from spades_proto.v2.matchmaker_pb2_grpc import MatchmakerServiceServicer
from spades_runtime.rpc.messages import from_message, to_message
from spades_runtime.rpc.refusals import gather_results


class MatchmakerRpc(MatchmakerServiceServicer):
    def __init__(self, tickets: Tickets, crowds: CrowdCounter) -> None:
        self._tickets, self._crowds = tickets, crowds

    async def CountCrowds(
        self, request: pb.CountCrowdsRequest, _: object
    ) -> pb.CountCrowdsResponse:
        return to_message(await self._crowds.count(), pb.CountCrowdsResponse)

    async def CreateTickets(
        self, request: pb.CreateTicketsRequest, _: object
    ) -> pb.CreateTicketsResponse:
        async def create(item: pb.CreateTicketsRequest.Item) -> pb.CreateTicketsResponse.Result:
            ticket = await self._tickets.create(
                _requester(item), item.queue, with_friend=item.with_friend
            )
            return pb.CreateTicketsResponse.Result(ticket=to_message(ticket, pb.Ticket))

        results = await gather_results(map(create, request.items), pb.CreateTicketsResponse.Result)
        return pb.CreateTicketsResponse(results=results)

    async def GetTicket(self, request: pb.GetTicketRequest, _: object) -> pb.GetTicketResponse:
        ticket = await self._tickets.held_by(request.player_id)
        return pb.GetTicketResponse(ticket=to_message(ticket, pb.Ticket) if ticket else None)

    async def CancelTicket(
        self, request: pb.CancelTicketRequest, _: object
    ) -> pb.CancelTicketResponse:
        player_id = request.player_id or await self._tickets.holder_with(request.session_id)
        await self._tickets.cancel(player_id, seated=request.seated)
        return pb.CancelTicketResponse()

    async def GetParty(self, request: pb.GetPartyRequest, _: object) -> pb.GetPartyResponse:
        party = await self._tickets.party(request.code)
        return pb.GetPartyResponse(party=to_message(party, pb.Party))

    async def JoinParty(self, request: pb.JoinPartyRequest, _: object) -> pb.JoinPartyResponse:
        ticket = await self._tickets.join(_requester(request), request.code)
        return pb.JoinPartyResponse(ticket=to_message(ticket, pb.Ticket))


def _requester(request: pb.CreateTicketsRequest.Item | pb.JoinPartyRequest) -> Requester:
    return Requester(from_message(request.player, Player), request.session_id, request.address)
