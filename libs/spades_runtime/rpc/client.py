"""Calls to another service: each with a deadline, the secret, and refusals raised as they were."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, cast

import grpc
import structlog
from google.protobuf import descriptor_pool
from grpc_health.v1 import health_pb2

from spades_runtime.errors import Unavailable
from spades_runtime.logs import log
from spades_runtime.rpc.call_spans import client_span, trace_metadata
from spades_runtime.rpc.status import CODE_KEY, REFUSAL_OF, REQUEST_ID_KEY, SECRET_KEY
from spades_runtime.settings import ServiceName, Settings
from spades_runtime.tracing.spans import Span

DEADLINE_SECONDS = 5.0
_HEALTH_TIMEOUT_SECONDS = 2

_RETRY_WAITS_SECONDS = (0.1, 0.3)
_OPTIONS = [
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ("grpc.enable_http_proxy", 0),
    # gRPC 1.86 can segfault when two channels begin to watch the health of one shared connection.
    ("grpc.use_local_subchannel_pool", 1),
    # An instance that is frozen or cut off closes nothing, and would go on being sent its share.
    ("grpc.keepalive_time_ms", 1000),
    ("grpc.keepalive_timeout_ms", 1500),
    ("grpc.http2.ping_timeout_ms", 1500),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.max_pings_without_data", 0),
]
_ONLY_THE_HEALTHY = ("grpc.service_config", '{"healthCheckConfig": {"serviceName": ""}}')
_OUTAGES = (
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.CANCELLED,
)


class Peer:
    """Stands in for a channel: pass `channel` to a generated stub.

    Calls go to the instances that say they are healthy. If none does, they go to all, since a
    service that is overloaded, or has lost only the bus, can still answer most of them.
    """

    def __init__(self, settings: Settings, name: ServiceName) -> None:
        self.name, self._secret = name, settings.required("secret")
        self._all = _open_channel(settings, name, _OPTIONS)
        self._healthy = _open_channel(settings, name, [*_OPTIONS, _ONLY_THE_HEALTHY])
        self._check_health = self.unary_unary(
            "/grpc.health.v1.Health/Check",
            request_serializer=health_pb2.HealthCheckRequest.SerializeToString,
            response_deserializer=health_pb2.HealthCheckResponse.FromString,
        )

    @property
    def channel(self) -> grpc.aio.Channel:
        return cast("grpc.aio.Channel", self)

    def unary_unary(self, method: str, **codecs: Any) -> Callable[..., Awaitable[Any]]:
        to_all, to_healthy = (it.unary_unary(method, **codecs) for it in (self._all, self._healthy))
        retry_waits = _RETRY_WAITS_SECONDS if _is_idempotent(method) else ()

        async def call(request: object, timeout: float = DEADLINE_SECONDS) -> Any:
            with client_span(method) as span:
                return await keep_trying(request, timeout, span)

        async def keep_trying(request: object, timeout: float, span: Span) -> Any:
            request_id = structlog.contextvars.get_contextvars().get("request", "")
            metadata = (
                (SECRET_KEY, self._secret),
                (REQUEST_ID_KEY, request_id),
                *trace_metadata(span),
            )
            waits = list(retry_waits)
            while True:
                state = self._healthy.get_state(try_to_connect=True)
                send = to_healthy if state is grpc.ChannelConnectivity.READY else to_all
                try:
                    return await send(request, timeout=timeout, metadata=metadata)
                except grpc.aio.AioRpcError as error:
                    if not (waits and _is_lost_connection(error)):
                        raise self._refusal(error, method) from None
                await asyncio.sleep(waits.pop(0))

        return call

    async def is_healthy(self) -> bool:
        try:
            reply = await self._check_health(
                health_pb2.HealthCheckRequest(), timeout=_HEALTH_TIMEOUT_SECONDS
            )
        except Unavailable:
            return False
        return bool(reply.status == health_pb2.HealthCheckResponse.SERVING)

    async def close(self) -> None:
        await self._healthy.close(None)
        await self._all.close(None)

    def _refusal(self, error: grpc.aio.AioRpcError, method: str) -> Exception:
        if code := (error.trailing_metadata() or {}).get(CODE_KEY):
            return REFUSAL_OF[error.code()](str(code), error.details() or "")
        if error.code() not in _OUTAGES:
            log.error("rpc_failed", method=method, status=error.code().name, reason=error.details())
        if error.code() is grpc.StatusCode.UNAUTHENTICATED:
            return Unavailable("unavailable", f"The {self.name} has another SPADES_SECRET.")
        return Unavailable.of(self.name)


def _open_channel(
    settings: Settings, name: ServiceName, options: Sequence[tuple[str, Any]]
) -> grpc.aio.Channel:
    target = settings.address_of(name)
    if settings.tls_ca_file:
        credentials = grpc.ssl_channel_credentials(settings.tls_ca_file.read_bytes())
        return grpc.aio.secure_channel(target, credentials, options)
    return grpc.aio.insecure_channel(target, options)


def _is_idempotent(method: str) -> bool:
    """As its .proto declares. Only such a call is repeated when its answer is lost."""
    descriptor = descriptor_pool.Default().FindMethodByName(method[1:].replace("/", "."))
    return method.startswith("/grpc.health") or bool(descriptor.GetOptions().idempotency_level)


def _is_lost_connection(error: grpc.aio.AioRpcError) -> bool:
    is_refusal = (error.trailing_metadata() or {}).get(CODE_KEY)
    return error.code() is grpc.StatusCode.UNAVAILABLE and not is_refusal
