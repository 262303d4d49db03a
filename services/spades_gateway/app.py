"""Wires the gateway together."""

from functools import partial

from spades_gateway.authentication import Authenticator
from spades_gateway.command_publisher import CommandPublisher
from spades_gateway.http.address_limits import AddressLimits
from spades_gateway.http.api import public_app
from spades_gateway.http.dependencies import provide
from spades_gateway.http.middleware import RequestMiddleware
from spades_gateway.http.routes.status import OutageCheck
from spades_gateway.http.routes.tickets import TicketBatcher
from spades_gateway.http.shared_listener import SharedListener
from spades_gateway.http.static_files import WebClientFiles, build_id
from spades_gateway.metrics import GatewayMetrics
from spades_gateway.place_and_game_lookups import GameLookup, PlaceLookup
from spades_gateway.spectator_access import SpectatorAccess
from spades_gateway.ws import friend_presence
from spades_gateway.ws.endpoint import SocketEndpoint
from spades_gateway.ws.frame_handler import FrameHandler
from spades_gateway.ws.handshake import Handshake
from spades_gateway.ws.hub import Hub
from spades_gateway.ws.jobs.admission_check import AdmissionCheck
from spades_gateway.ws.jobs.cut_off_detector import CutOffDetector
from spades_gateway.ws.jobs.heartbeats_and_resends import TICK_SECONDS, Heartbeats
from spades_gateway.ws.jobs.reconciler import Reconciler
from spades_gateway.ws.jobs.table_list_notifier import TableListNotifier
from spades_gateway.ws.seen_results import SeenResults
from spades_gateway.ws.spectators import Spectators
from spades_gateway.ws.talk_check import TalkCheck
from spades_gateway.ws.upgrade import Upgrade
from spades_proto import stubs, subjects
from spades_runtime.http.probes import probe_routes
from spades_runtime.http.server import serving_http
from spades_runtime.lifecycle.service import Service
from spades_runtime.listen_socket import listen
from spades_runtime.settings import ServiceName

# Longer than proxies keep an idle connection (60 to 600 s), or they would send into a closing one.
KEEP_ALIVE_SECONDS = 620
_TABLE_LIST_SECONDS, _SEAT_SECONDS, _SESSION_SECONDS = 1, 2, 60
_BUS_SECONDS, _LOBBY_SECONDS = 0.2, 1
_PEERS = ServiceName.LOBBY, ServiceName.MATCHMAKER, ServiceName.ENGINE, ServiceName.WALLET


async def start(service: Service) -> None:
    settings, bus, clock, tasks = service.settings, service.bus, service.clock, service.tasks
    metrics, limits = GatewayMetrics(service.registry), AddressLimits(settings, clock)

    peers = {name: service.peer(name) for name in _PEERS}
    lobby = peers[ServiceName.LOBBY]
    accounts = stubs.Accounts(lobby.channel)
    tables = stubs.Tables(lobby.channel)
    lobby_games = stubs.Games(lobby.channel)
    social = stubs.Social(lobby.channel)
    tournaments = stubs.Tournaments(lobby.channel)
    ratings = stubs.Ratings(lobby.channel)
    moderation = stubs.Moderation(lobby.channel)
    matchmaker = stubs.Matchmaker(peers[ServiceName.MATCHMAKER].channel)
    engine = stubs.Engine(peers[ServiceName.ENGINE].channel)
    wallet = stubs.Wallet(peers[ServiceName.WALLET].channel)
    authenticator, commands = Authenticator(accounts, tasks), CommandPublisher(bus, tasks)
    places, games = PlaceLookup(tables, matchmaker, tasks), GameLookup(engine, tasks)

    spectators = Spectators(
        SpectatorAccess(games, places, tournaments), commands, bus, clock, tasks
    )
    metrics.spectators.set_function(lambda: len(spectators))
    seen_results = SeenResults(lobby_games, tasks)
    hub = Hub(spectators, commands, authenticator, seen_results, bus, clock, tasks, metrics)
    friends = friend_presence.FriendPresence(hub, social, tasks)
    new_handler = partial(
        FrameHandler,
        handshake=Handshake(hub, authenticator, places, build_id()),
        spectators=spectators,
        friends=friends,
        commands=commands,
        talk_check=TalkCheck(wallet, social, tasks),
        clock=clock,
        tasks=tasks,
    )
    endpoint = SocketEndpoint(new_handler, hub, limits, tasks, metrics, settings)
    reconciler, table_list = Reconciler(hub, places, seen_results), TableListNotifier(hub)

    files = WebClientFiles(bus)
    app = public_app(files, *probe_routes(lambda: service.is_ready))
    provide(
        app, accounts, tables, lobby_games, social, stubs.Clubs(lobby.channel), ratings, moderation
    )
    provide(app, tournaments, stubs.Daily(lobby.channel), matchmaker, engine, wallet)
    provide(app, authenticator, commands, places, games)
    provide(app, TicketBatcher(matchmaker, tasks), OutageCheck(peers, bus))

    bus.on_reconnect.append(hub.resync_all)
    await service.subscribe(subjects.SITE_ASSETS, files.share_asset)
    await service.subscribe(subjects.TABLES_CHANGED, table_list.note_change)
    admission = AdmissionCheck(bus, lobby, clock)
    await service.subscribe(subjects.CAN_PLAYERS_CONNECT, admission.answer)
    tasks.every(_LOBBY_SECONDS, admission.update)
    tasks.every(TICK_SECONDS, Heartbeats(hub, clock).tick)
    tasks.every(TICK_SECONDS, spectators.tick)
    tasks.every(_TABLE_LIST_SECONDS, table_list.notify)
    tasks.every(friend_presence.TICK_SECONDS, friends.tick)
    tasks.every(_SEAT_SECONDS, reconciler.check_places)
    tasks.every(_SESSION_SECONDS, reconciler.check_sign_ins)
    tasks.every(_SESSION_SECONDS, limits.forget_idle_addresses)

    server = await service.on_drain.enter_async_context(
        serving_http(
            RequestMiddleware(app, limits, metrics),
            [listen(settings.host, settings.port, "--port")],
            proxies=settings.trusted_proxies,
            ws=partial(Upgrade, endpoint.serve),
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
        )
    )
    service.on_drain.push_async_callback(endpoint.drain, settings.drain_seconds)
    for listener in server.servers:
        service.on_drain.callback(listener.close)
    shared = None if settings.listen_fd is None else SharedListener(server, settings.listen_fd)
    detector = CutOffDetector(bus, lobby, clock)

    async def check_the_bus() -> None:
        is_cut_off = await detector.is_cut_off()
        endpoint.set_cut_off(is_cut_off)
        if shared:
            await shared.set_accepting(not is_cut_off)

    await check_the_bus()
    tasks.every(_BUS_SECONDS, check_the_bus)
    if shared:
        service.on_drain.push_async_callback(shared.close)
