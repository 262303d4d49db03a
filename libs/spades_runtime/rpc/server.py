"""A service's gRPC server, with health checks and reflection."""

import asyncio
import hmac
import time
from collections.abc import Awaitable, Callable
from typing import Any

import grpc
import structlog
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from spades_runtime.errors import CannotStart, Refusal
from spades_runtime.listen_socket import listen
from spades_runtime.logs import log
from spades_runtime.metrics import RuntimeMetrics
from spades_runtime.rpc.call_spans import server_span
from spades_runtime.rpc.status import CODE_KEY, REQUEST_ID_KEY, SECRET_KEY, status_of
from spades_runtime.settings import ServiceName, Settings
from spades_runtime.tasks import Tasks
from spades_runtime.tracing.spans import Span
from spades_runtime.tracing.tracer import current_tracer, using_tracer

_OPTIONS = [
    ("grpc.so_reuseport", 0),
    # A client looks for new instances only when a connection ends.
    ("grpc.max_connection_age_ms", 60_000),
    ("grpc.max_connection_age_grace_ms", 120_000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 500),
]
_GRACE_SECONDS = 3


class RpcServer:
    def __init__(
        self, name: ServiceName, settings: Settings, metrics: RuntimeMetrics, tasks: Tasks
    ) -> None:
        self._settings, self._port = settings, settings.rpc_port or name.default_rpc_port
        settings.required("secret")
        self._interceptor = _Interceptor(name, settings.secrets, metrics, tasks)
        self._server = grpc.aio.server(interceptors=[self._interceptor], options=_OPTIONS)
        self._health = health.aio.HealthServicer()
        self._service_names = [health.SERVICE_NAME, reflection.SERVICE_NAME]

    def add(self, register: Callable[[Any, Any], None], servicer: object) -> None:
        """`register` is a generated `add_…Servicer_to_server`."""
        register(servicer, self)

    def add_generic_rpc_handlers(self, handlers: Any) -> None:
        self._server.add_generic_rpc_handlers(handlers)

    def add_registered_method_handlers(self, service_name: str, handlers: Any) -> None:
        self._service_names.append(service_name)

    async def start(self) -> None:
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        reflection.enable_server_reflection(self._service_names, self._server)
        host, settings = self._settings.internal_host, self._settings
        listen(host, self._port, "SPADES_RPC_PORT").close()  # For a clearer error than gRPC's.
        address = f"[{host}]:{self._port}" if ":" in host else f"{host}:{self._port}"
        if settings.tls_cert_file and settings.tls_key_file:
            pair = settings.tls_key_file.read_bytes(), settings.tls_cert_file.read_bytes()
            self._server.add_secure_port(address, grpc.ssl_server_credentials([pair]))
        elif settings.tls_ca_file or settings.tls_cert_file or settings.tls_key_file:
            raise CannotStart("For TLS, set both SPADES_TLS_CERT_FILE and SPADES_TLS_KEY_FILE.")
        else:
            self._server.add_insecure_port(address)
        await self._server.start()

    async def report_health(self, *, healthy: bool) -> None:
        status = health_pb2.HealthCheckResponse
        await self._health.set("", status.SERVING if healthy else status.NOT_SERVING)

    async def stop(self) -> None:
        await self._server.stop(_GRACE_SECONDS)


class _Interceptor(grpc.aio.ServerInterceptor):
    """Checks the caller's secret, times the call, and turns a refusal into a status."""

    def __init__(
        self, name: ServiceName, secrets: list[str], metrics: RuntimeMetrics, tasks: Tasks
    ) -> None:
        self._name, self._metrics, self._tasks = name, metrics, tasks
        self._secrets = [secret.encode() for secret in secrets]
        self._tracer = current_tracer()

    async def intercept_service(
        self, continuation: Callable[[Any], Awaitable[Any]], details: grpc.HandlerCallDetails
    ) -> Any:
        handler = await continuation(details)
        if handler is None or details.method.startswith("/grpc."):
            return handler
        method = details.method.rpartition("/")[2]
        metadata = {key: str(value) for key, value in details.invocation_metadata}

        async def answer(request: object, context: grpc.aio.ServicerContext[Any, Any]) -> object:
            given = metadata.get(SECRET_KEY, "").encode()
            if not any(hmac.compare_digest(given, secret) for secret in self._secrets):
                await context.abort(grpc.StatusCode.UNAUTHENTICATED, "SPADES_SECRET differs.")
            structlog.contextvars.bind_contextvars(service=self._name)
            if request_id := metadata.get(REQUEST_ID_KEY):
                structlog.contextvars.bind_contextvars(request=request_id)
            span = server_span(self._tracer, details.method, metadata)
            work = self._run(method, handler.unary_unary(request, context), span)
            # A caller that gives up must not stop the work between its commit and its news.
            status, result = await asyncio.shield(self._tasks.spawn(work))
            if isinstance(result, Refusal):
                await context.abort(status, result.message, ((CODE_KEY, result.code),))
            if status is not grpc.StatusCode.OK:
                await context.abort(status, f"{method} failed; see the {self._name}'s log.")
            return result

        return grpc.unary_unary_rpc_method_handler(
            answer, handler.request_deserializer, handler.response_serializer
        )

    async def _run(
        self, method: str, call: Awaitable[object], span: Span
    ) -> tuple[grpc.StatusCode, object]:
        began, status = time.monotonic(), grpc.StatusCode.OK
        with using_tracer(self._tracer), span:
            try:
                result = await call
            except Refusal as refusal:
                span.note_error(refusal)
                status, result = status_of(refusal), refusal
            except Exception as error:  # noqa: BLE001 (gRPC would send its text to the caller)
                span.note_error(error)
                log.exception("rpc_crashed", method=method)
                status, result = grpc.StatusCode.INTERNAL, None
            span.set({"rpc.response.status_code": status.name})
        self._metrics.rpc_seconds.labels(method, status.name).observe(time.monotonic() - began)
        return status, result
