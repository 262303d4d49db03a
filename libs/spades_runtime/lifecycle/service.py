"""One running service: what its `app.py` wires itself from, and the order in which it stops."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

import structlog
from prometheus_client import CollectorRegistry

from spades_proto import subjects
from spades_runtime.bus.instances import status_handler
from spades_runtime.bus.interface import Bus, Handler, Message
from spades_runtime.bus.nats_bus import NatsBus
from spades_runtime.bus.traced_bus import TracedBus
from spades_runtime.clock import Clock
from spades_runtime.errors import Unavailable
from spades_runtime.http.probes import ops_app
from spades_runtime.http.server import serving_http
from spades_runtime.listen_socket import listen
from spades_runtime.logs import log
from spades_runtime.metrics import RuntimeMetrics
from spades_runtime.rpc.client import Peer
from spades_runtime.rpc.server import RpcServer
from spades_runtime.settings import ServiceName, Settings
from spades_runtime.tasks import Tasks
from spades_runtime.tracing.process import tracer_for
from spades_runtime.tracing.spans import Span, current_span
from spades_runtime.tracing.tracer import using_tracer

_HEALTH_CHECK_SECONDS, _HEALTH_TIMEOUT_SECONDS = 1, 2
_MAX_REQUESTS_AT_ONCE = 64


class Service:
    bus: Bus

    def __init__(self, name: ServiceName, settings: Settings, clock: Clock) -> None:
        self.name, self.settings, self.clock = name, settings, clock
        self.registry = CollectorRegistry()
        self.is_running = self.is_healthy = False
        self.health_checks: list[Callable[[], Awaitable[None]]] = []
        """Each raises `Unavailable` while the service can't do its work."""
        self.resources = contextlib.AsyncExitStack()
        """Closed last, when no task is left that could use them."""
        self.on_drain = contextlib.AsyncExitStack()
        """Unwound first, while the tasks still run."""
        self.metrics = RuntimeMetrics(self.registry)
        self.tasks = Tasks(self.metrics.job_failures)
        self._rpc_server: RpcServer | None = None

    @property
    def is_ready(self) -> bool:
        return self.is_running and self.bus.is_connected

    def peer(self, name: ServiceName) -> Peer:
        peer = Peer(self.settings, name)
        self.resources.push_async_callback(peer.close)
        return peer

    async def subscribe(self, subject: str, handler: Handler, *, queue: str = "") -> None:
        subscription = await self.bus.subscribe(subject, handler, queue=queue)
        self.on_drain.push_async_callback(subscription.unsubscribe)

    async def answer(
        self, subject: str, work: Callable[[bytes], Awaitable[bytes]], *, drain_seconds: float = 0
    ) -> None:
        """Shares a subject's requests with the other instances. Work that fails gets no answer.

        When the service stops, the requests that it has taken get `drain_seconds` to be answered.
        """
        slots = asyncio.Semaphore(_MAX_REQUESTS_AT_ONCE)

        async def answer_one(request: Message, receipt: Span) -> None:
            with receipt.child(f"process {subject}") as span:
                try:
                    await self.bus.answer(request, await work(request.data))
                except Exception as error:  # noqa: BLE001 (here, its line has the trace's id)
                    span.note_error(error)
                    self.tasks.report(error, subject)
                finally:
                    slots.release()

        async def accept(request: Message) -> None:
            await slots.acquire()
            self.tasks.spawn(answer_one(request, current_span()))

        async def drain() -> None:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(drain_seconds):
                    await subscription.drain()
                    for _ in range(_MAX_REQUESTS_AT_ONCE):
                        await slots.acquire()

        subscription = await self.bus.subscribe(subject, accept, queue=subject)
        self.on_drain.push_async_callback(drain if drain_seconds else subscription.unsubscribe)

    async def serve_rpc(self, *servicers: tuple[Callable[[Any, Any], None], object]) -> None:
        server = RpcServer(self.name, self.settings, self.metrics, self.tasks)
        for register, servicer in servicers:
            server.add(register, servicer)

        self._rpc_server = server
        await self.report_health()
        await server.start()
        self.on_drain.push_async_callback(server.stop)

    async def answer_status_requests(self) -> None:
        handler = status_handler(
            self.bus, self.name, self.clock.epoch_ms(), self.registry, lambda: self.is_healthy
        )
        await self.subscribe(subjects.INSTANCE_STATUS, handler)

    async def report_health(self) -> None:
        healthy = self.is_healthy = await self._check_health()
        self.metrics.healthy.set(healthy)
        self.metrics.bus_nodes_apart.set(self.bus.nodes_apart)
        if self._rpc_server:
            await self._rpc_server.report_health(healthy=healthy)

    async def _check_health(self) -> bool:
        try:
            async with asyncio.timeout(_HEALTH_TIMEOUT_SECONDS):
                for check in self.health_checks:
                    await check()
        except (Unavailable, TimeoutError):
            return False
        return self.bus.is_connected


@contextlib.asynccontextmanager
async def running(
    name: ServiceName,
    start: Callable[[Service], Awaitable[None]],
    settings: Settings,
    *,
    bus: Bus | None = None,
    clock: Clock | None = None,
) -> AsyncIterator[Service]:
    """Waits for the bus and the database, answering probes meanwhile. Uses NATS if given no bus."""
    service = Service(name, settings, clock or Clock())
    resources, ops_port = service.resources, settings.ops_port or name.default_ops_port
    async with resources, contextlib.aclosing(service.tasks), service.on_drain:
        tracer = tracer_for(name)
        with structlog.contextvars.bound_contextvars(service=name), using_tracer(tracer):
            app = ops_app(lambda: service.is_ready, service.registry)
            ops_socket = listen(settings.internal_host, ops_port, "SPADES_OPS_PORT")
            await resources.enter_async_context(serving_http(app, [ops_socket], ws="none"))
            bus = bus or await resources.enter_async_context(NatsBus.connect(settings, name))
            service.bus = TracedBus(bus, tracer) if tracer else bus
            service.tasks.spawn(service.metrics.watch_event_loop())
            await start(service)
            await service.answer_status_requests()
            bus_changed = asyncio.Event()
            service.bus.on_disconnect.append(bus_changed.set)
            service.bus.on_reconnect.append(bus_changed.set)
            service.tasks.every(_HEALTH_CHECK_SECONDS, service.report_health, or_when=bus_changed)
            service.is_running = True
            log.info("service_ready", ops_port=ops_port)
        try:
            yield service
        finally:
            service.is_running = False
