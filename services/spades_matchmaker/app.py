from spades_matchmaker.crowds import CrowdCounter
from spades_matchmaker.matching import Matcher
from spades_matchmaker.metrics import MatchmakerMetrics
from spades_matchmaker.queue_updates import QueueUpdates
from spades_matchmaker.rpc import MatchmakerRpc
from spades_matchmaker.tickets import Tickets
from spades_proto.stubs import QuickSeats, Tables, Wallet
from spades_proto.v2.matchmaker_pb2_grpc import add_MatchmakerServiceServicer_to_server
from spades_runtime.lifecycle.open_database import open_database
from spades_runtime.lifecycle.service import Service
from spades_runtime.settings import ServiceName

_MATCH_SECONDS, _UPDATE_SECONDS = 0.5, 1


async def start(service: Service) -> None:
    bus, clock, tasks = service.bus, service.clock, service.tasks
    fill_ms = service.settings.fill_after_ms
    database = await open_database(service)
    metrics = MatchmakerMetrics(service.registry)
    wallet = Wallet(service.peer(ServiceName.WALLET).channel)
    lobby = service.peer(ServiceName.LOBBY)
    tickets = Tickets(database, bus, clock, tasks, wallet, QuickSeats(lobby.channel), fill_ms)
    matcher = Matcher(database, bus, clock, lobby, metrics, fill_ms)
    updates = QueueUpdates(database, bus, clock, Tables(lobby.channel), metrics, fill_ms)

    tasks.every(_MATCH_SECONDS, matcher.match, or_when=tickets.arrival)
    tasks.every(_UPDATE_SECONDS, updates.send_all)
    rpc = MatchmakerRpc(tickets, CrowdCounter(database, clock, QuickSeats(lobby.channel)))
    await service.serve_rpc((add_MatchmakerServiceServicer_to_server, rpc))
