"""What every request passes through: limits, an id for the logs, headers, a timer and a span."""

import time
from contextlib import AbstractContextManager

import structlog
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spades_api.start_obstacles import Obstacle
from spades_gateway.http.address_limits import AddressLimits
from spades_gateway.http.request_spans import request_span
from spades_gateway.http.responses import refusal_response
from spades_gateway.metrics import GatewayMetrics
from spades_runtime.errors import Refusal
from spades_runtime.ids import new_id
from spades_runtime.tracing.tracer import current_tracer

LARGEST_BODY_BYTES = 16 * 1024

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


class RequestMiddleware:
    def __init__(self, app: ASGIApp, limits: AddressLimits, metrics: GatewayMetrics) -> None:
        self._app, self._limits, self._metrics = app, limits, metrics
        self._tracer = current_tracer()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request_id, began, status = new_id(), time.monotonic(), 500

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                id_header = (b"x-request-id", request_id.encode())
                message["headers"] = [*message["headers"], *_HEADERS, id_header]
            await send(message)

        try:
            with structlog.contextvars.bound_contextvars(request=request_id):
                span = request_span(self._tracer, scope, request_id, lambda: status)
                await self._call_if_allowed(scope, _limited(receive), send_with_headers, span)
        finally:
            route = getattr(scope.get("route"), "name", None) or "other"
            # An operator's own stop is no failure, and must page nobody.
            is_planned = scope.get("state", {}).get("refusal_code") == Obstacle.MAINTENANCE
            timer = self._metrics.request_seconds.labels(route, "stopped" if is_planned else status)
            timer.observe(time.monotonic() - began)

    async def _call_if_allowed(
        self, scope: Scope, receive: Receive, send: Send, span: AbstractContextManager[None]
    ) -> None:
        connection = HTTPConnection(scope)
        try:
            connection.state.address = self._limits.admit(connection)
        except Refusal as refusal:
            await refusal_response(refusal)(scope, receive, send)
        else:
            with span:  # Only now, so that a flood of requests is not one of spans too.
                await self._app(scope, receive, send)


def _limited(receive: Receive) -> Receive:
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > LARGEST_BODY_BYTES:
            raise HTTPException(413, f"A body can have up to {LARGEST_BODY_BYTES} bytes.")
        return message

    return receive_within_limit
