from pathlib import Path

from spades_lobby import retention
from spades_lobby.admin.interventions import Interventions
from spades_lobby.admin.rpc import AdminRpc
from spades_lobby.history.forfeits import clear_old_forfeits
from spades_lobby.history.rpc import HistoryRpc
from spades_lobby.history.stake_limit import StakeLimit
from spades_lobby.metrics import LobbyMetrics
from spades_lobby.name_updates import NameUpdates
from spades_lobby.names.rules import NameRules
from spades_lobby.places import Places
from spades_lobby.players.accounts import Accounts
from spades_lobby.players.allowances import Allowances
from spades_lobby.players.rpc import PlayersRpc
from spades_lobby.players.sessions import Sessions
from spades_lobby.players.steady_clock import SteadyClock
from spades_lobby.results import apply_result
from spades_lobby.tables.attendance import take_attendance
from spades_lobby.tables.floor import Floor
from spades_lobby.tables.hosting import Hosting
from spades_lobby.tables.rpc import TablesRpc
from spades_lobby.tables.starter import Starter
from spades_proto import subjects
from spades_proto.stubs import Engine, Wallet
from spades_proto.v2.admin_pb2_grpc import add_AdminServiceServicer_to_server
from spades_proto.v2.bus_pb2 import GameResult
from spades_proto.v2.history_pb2_grpc import add_HistoryServiceServicer_to_server
from spades_proto.v2.players_pb2_grpc import add_PlayersServiceServicer_to_server
from spades_proto.v2.tables_pb2_grpc import add_TablesServiceServicer_to_server
from spades_runtime.errors import CannotStart
from spades_runtime.lifecycle.open_database import open_database
from spades_runtime.lifecycle.service import Service
from spades_runtime.settings import ServiceName
from spades_runtime.tasks import until_available
from spades_runtime.text_files import decode_text

_RESUME_SECONDS, _ATTENDANCE_SECONDS, _NAMES_SECONDS, _TIDY_SECONDS = 1, 2, 5, 3600
_PRUNE_SECONDS = 86_400


async def start(service: Service) -> None:
    names = _load_name_rules(service.settings.blocked_words_file)
    database = await open_database(service)
    metrics = LobbyMetrics(service.registry)
    wallet = Wallet(service.peer(ServiceName.WALLET).channel)
    engine = service.peer(ServiceName.ENGINE)
    steady_clock = SteadyClock(database, service.clock)
    await until_available(steady_clock.save)
    sessions = Sessions(database, service.bus, service.clock, steady_clock, service.tasks)
    accounts = Accounts(database, sessions, names)
    floor = Floor(database, service.bus, service.clock)
    allowances = Allowances(database, service.clock, service.settings)
    name_updates = NameUpdates(floor, Engine(engine.channel), service.tasks)
    interventions = Interventions(
        database, service.clock, accounts, name_updates, wallet, Engine(engine.channel)
    )
    hosting = Hosting(floor, wallet, service.settings.max_open_tables)
    stake_limit = StakeLimit(database, service.clock, wallet)
    places = Places(database, service.clock, stake_limit)
    starter = Starter(floor, wallet, engine, stake_limit.check, service.tasks, metrics)

    async def hear_result(data: bytes) -> bytes:
        await apply_result(floor, GameResult.FromString(data))
        return b""

    async def watch_tables() -> None:
        await take_attendance(floor, metrics)

    async def tidy() -> None:
        await steady_clock.save()
        await sessions.clear_expired()
        await allowances.clear_expired()
        await stake_limit.clear_old_winnings()
        await clear_old_forfeits(database, service.clock)

    async def prune() -> None:
        await retention.clear_refused_starts(database, steady_clock.epoch_ms())
        await retention.clear_guests_who_never_played(database, steady_clock.epoch_ms())

    await service.answer(subjects.LOBBY_RESULTS, hear_result)
    service.tasks.every(_RESUME_SECONDS, starter.resume_abandoned)
    service.tasks.every(_ATTENDANCE_SECONDS, watch_tables)
    service.tasks.every(_NAMES_SECONDS, name_updates.carry_on)
    service.tasks.every(_TIDY_SECONDS, tidy)
    service.tasks.every(_PRUNE_SECONDS, prune)
    players = PlayersRpc(
        database, service.clock, sessions, accounts, allowances, names, name_updates.begin
    )
    await service.serve_rpc(
        (add_PlayersServiceServicer_to_server, players),
        (add_TablesServiceServicer_to_server, TablesRpc(floor, places, hosting, starter)),
        (add_HistoryServiceServicer_to_server, HistoryRpc(database)),
        (add_AdminServiceServicer_to_server, AdminRpc(database, interventions)),
    )


def _load_name_rules(words_file: Path | None) -> NameRules:
    try:
        return NameRules(decode_text(words_file.read_bytes()).splitlines() if words_file else ())
    except OSError as error:
        raise CannotStart(f"Correct SPADES_BLOCKED_WORDS_FILE: {error}") from None
