from spades_matchmaker.matching import Matcher
from spades_matchmaker.metrics import MatchmakerMetrics
from spades_matchmaker.rpc import MatchmakerRpc
from spades_matchmaker.tickets import Tickets
from spades_matchmaker.waiting_room import WaitingRoom
from spades_proto.stubs import Tables, Wallet
from spades_proto.v2.matchmaker_pb2_grpc import add_MatchmakerServiceServicer_to_server
from spades_runtime.lifecycle.open_database import open_database
from spades_runtime.lifecycle.service import Service
from spades_runtime.settings import ServiceName

_MATCH_SECONDS, _ROLL_CALL_SECONDS = 0.5, 1


async def start(service: Service) -> None:
    database = await open_database(service)
    metrics = MatchmakerMetrics(service.registry)
    wallet = Wallet(service.peer(ServiceName.WALLET).channel)
    lobby_peer = service.peer(ServiceName.LOBBY)
    lobby = Tables(lobby_peer.channel)
    tickets = Tickets(service, database, wallet, lobby)
    matcher = Matcher(service, database, lobby_peer, metrics)
    waiting_room = WaitingRoom(service, database, lobby, metrics)

    service.tasks.every(_MATCH_SECONDS, matcher.match, or_when=tickets.arrival)
    service.tasks.every(_ROLL_CALL_SECONDS, waiting_room.call_the_roll)
    await service.serve_rpc((add_MatchmakerServiceServicer_to_server, MatchmakerRpc(tickets)))
