from spades_gateway.addresses import Addresses
from spades_gateway.api import public_app
from spades_gateway.backends import Backends
from spades_gateway.front_door import FrontDoor
from spades_gateway.metrics import GatewayMetrics
from spades_gateway.shared_listener import SharedListener
from spades_gateway.site import Site
from spades_gateway.sockets.reception import Reception
from spades_gateway.sockets.rounds import TICK_SECONDS, Rounds
from spades_gateway.sockets.switchboard import Switchboard
from spades_gateway.sockets.wire import Wire
from spades_proto import subjects
from spades_runtime.http.probes import probe_routes
from spades_runtime.http.server import serving_http
from spades_runtime.lifecycle.service import Service
from spades_runtime.ports import listen

LARGEST_FRAME_BYTES = 16 * 1024
# Longer than proxies keep an idle connection (60 to 600 s), or they would send into a closing one.
KEEP_ALIVE_SECONDS = 620
_BROWSE_SECONDS, _SEAT_SECONDS, _SESSION_SECONDS, _PING_SECONDS = 1, 2, 60, 15
_BUS_SECONDS = 0.2


async def start(service: Service) -> None:
    settings, metrics = service.settings, GatewayMetrics(service.registry)
    backends, addresses = Backends(service), Addresses(service)
    switchboard = Switchboard(service, backends, metrics)
    reception, rounds = Reception(service, switchboard, addresses, metrics), Rounds(switchboard)
    site = Site(service.bus)
    app = public_app(reception.serve, site, *probe_routes(lambda: service.is_ready))
    app.state.backends = backends
    metrics.spectators.set_function(lambda: len(switchboard.galleries))

    service.bus.on_reconnect.append(switchboard.doubt_everything)
    await service.subscribe(subjects.SITE_ASSETS, site.share_asset)
    await service.subscribe(subjects.TABLES_CHANGED, rounds.hear_of_tables)
    service.tasks.every(TICK_SECONDS, rounds.tick)
    service.tasks.every(TICK_SECONDS, switchboard.galleries.chase_all)
    service.tasks.every(_BROWSE_SECONDS, rounds.tell_browsers)
    service.tasks.every(_SEAT_SECONDS, rounds.find_seats)
    service.tasks.every(_SESSION_SECONDS, rounds.check_sessions)
    service.tasks.every(_SESSION_SECONDS, addresses.forget_the_quiet)

    server = await service.on_drain.enter_async_context(
        serving_http(
            FrontDoor(app, addresses, metrics),
            [listen(settings.host, settings.port, "--port")],
            proxies=settings.trusted_proxies,
            ws=Wire,
            ws_max_size=LARGEST_FRAME_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
        )
    )
    service.on_drain.push_async_callback(reception.drain)
    for listener in server.servers:
        service.on_drain.callback(listener.close)
    shared = None if settings.listen_fd is None else SharedListener(server, settings.listen_fd)

    async def check_the_bus() -> None:
        await reception.check_the_bus()
        if shared:
            await shared.set_accepting(not reception.is_cut_off)

    await check_the_bus()
    service.tasks.every(_BUS_SECONDS, check_the_bus)
    if shared:
        service.on_drain.push_async_callback(shared.close)
