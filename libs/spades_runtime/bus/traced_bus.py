"""The bus of a service that has tracing on. A message's trace travels in a header."""

import re
from collections.abc import Callable

from spades_runtime.bus.interface import (
    Bus,
    DrainableSubscription,
    Handler,
    Headers,
    Message,
    Subscription,
)
from spades_runtime.tracing.spans import NO_SPAN, Span, current_span, remote_span
from spades_runtime.tracing.tracer import Kind, Tracer

_HEADER = "traceparent"


class TracedBus(Bus):
    def __init__(self, bus: Bus, tracer: Tracer) -> None:
        self._bus, self._tracer = bus, tracer
        self.on_disconnect, self.on_reconnect = bus.on_disconnect, bus.on_reconnect

    @property
    def is_connected(self) -> bool:
        return self._bus.is_connected

    @property
    def nodes_apart(self) -> int:
        return self._bus.nodes_apart

    async def publish(self, subject: str, data: bytes, headers: Headers = None) -> None:
        # There is no telling which of a batch's traces a message belongs to.
        if (parent := current_span()) is NO_SPAN or len(parent.positions) > 1:
            await self._bus.publish(subject, data, headers)
            return
        with _child(parent, "publish", subject, "producer") as span:
            await self._bus.publish(subject, data, _with_trace(headers, span))

    async def request(
        self, subject: str, data: bytes, *, timeout: float, headers: Headers = None
    ) -> bytes:
        with _child(current_span(), "request", subject, "client") as span:
            headers = _with_trace(headers, span)
            return await self._bus.request(subject, data, timeout=timeout, headers=headers)

    async def answer(self, request: Message, data: bytes) -> None:
        await self._bus.answer(request, data)

    async def subscribe(
        self, subject: str, handler: Handler, *, queue: str = ""
    ) -> DrainableSubscription:
        async def hear(message: Message) -> None:
            with self._receiving(subject, message):
                await handler(message)

        return await self._bus.subscribe(subject, hear, queue=queue)

    async def tap(self, subject: str, handler: Callable[[Message], None]) -> Subscription:
        def hear(message: Message) -> None:
            if not message.headers:
                handler(message)
                return
            with self._receiving(subject, message):
                handler(message)

        return await self._bus.tap(subject, hear)

    def _receiving(self, subject: str, message: Message) -> Span:
        if traceparent := message.headers and message.headers.get(_HEADER):
            return _child(remote_span(self._tracer, [traceparent]), "receive", subject, "consumer")
        return NO_SPAN


def _child(parent: Span, operation: str, subject: str, kind: Kind) -> Span:
    if parent is NO_SPAN:
        return NO_SPAN
    template = ".".join(it if re.fullmatch("[a-z]{1,12}", it) else "*" for it in subject.split("."))
    attributes = {
        "messaging.system": "nats",
        "messaging.operation.name": operation,
        "messaging.destination.template": template,
    }
    return parent.child(f"{operation} {template}", kind, attributes)


def _with_trace(headers: Headers, span: Span) -> Headers:
    traces = span.traces
    return {**(headers or {}), _HEADER: traces[0].traceparent} if len(traces) == 1 else headers
