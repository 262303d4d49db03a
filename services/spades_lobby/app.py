from spades_lobby.admin.interventions import Interventions
from spades_lobby.admin.rpc import AdminRpc
from spades_lobby.history.rpc import HistoryRpc
from spades_lobby.metrics import LobbyMetrics
from spades_lobby.players.accounts import Accounts
from spades_lobby.players.allowances import Allowances
from spades_lobby.players.rpc import PlayersRpc
from spades_lobby.players.sessions import Sessions
from spades_lobby.results import apply_result
from spades_lobby.tables.attendance import take_attendance
from spades_lobby.tables.floor import Floor
from spades_lobby.tables.hosting import Hosting
from spades_lobby.tables.rpc import TablesRpc
from spades_lobby.tables.starter import Starter
from spades_proto import subjects
from spades_proto.stubs import Engine, Wallet
from spades_proto.v1.admin_pb2_grpc import add_AdminServiceServicer_to_server
from spades_proto.v1.bus_pb2 import GameResult
from spades_proto.v1.history_pb2_grpc import add_HistoryServiceServicer_to_server
from spades_proto.v1.players_pb2_grpc import add_PlayersServiceServicer_to_server
from spades_proto.v1.tables_pb2_grpc import add_TablesServiceServicer_to_server
from spades_runtime.schema import open_database
from spades_runtime.service import Service
from spades_runtime.settings import ServiceName

_RESUME_SECONDS, _ATTENDANCE_SECONDS, _TIDY_SECONDS = 1, 2, 3600


async def start(service: Service) -> None:
    database = await open_database(service)
    metrics = LobbyMetrics(service.registry)
    wallet = Wallet(service.peer(ServiceName.WALLET).channel)
    engine = service.peer(ServiceName.ENGINE)
    sessions = Sessions(database, service.bus, service.clock, service.tasks)
    accounts = Accounts(database, sessions)
    floor = Floor(database, service.bus, service.clock)
    allowances = Allowances(database, service.clock, service.settings)
    interventions = Interventions(database, service.clock, accounts, wallet, Engine(engine.channel))
    hosting = Hosting(floor, wallet, service.settings.max_open_tables)
    starter = Starter(floor, wallet, engine, service.tasks, metrics)

    async def hear_result(data: bytes) -> bytes:
        await apply_result(floor, GameResult.FromString(data))
        return b""

    async def watch_tables() -> None:
        await take_attendance(floor, metrics)

    await service.answer(subjects.LOBBY_RESULTS, hear_result)
    service.tasks.every(_RESUME_SECONDS, starter.resume_abandoned)
    service.tasks.every(_ATTENDANCE_SECONDS, watch_tables)
    service.tasks.every(_TIDY_SECONDS, sessions.clear_expired)
    service.tasks.every(_TIDY_SECONDS, allowances.clear_expired)
    players = PlayersRpc(database, service.clock, sessions, accounts, allowances)
    await service.serve_rpc(
        (add_PlayersServiceServicer_to_server, players),
        (add_TablesServiceServicer_to_server, TablesRpc(floor, hosting, starter)),
        (add_HistoryServiceServicer_to_server, HistoryRpc(database)),
        (add_AdminServiceServicer_to_server, AdminRpc(database, interventions)),
    )
