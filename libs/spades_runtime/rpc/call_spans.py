"""The spans at both ends of a gRPC call, and the metadata that joins them."""

from collections.abc import Mapping

from spades_runtime.tracing.spans import NO_SPAN, Span, current_span, remote_span
from spades_runtime.tracing.tracer import Kind, Tracer

_ONE_KEY, _BATCH_KEY = "traceparent", "spades-traceparents"


def client_span(method: str) -> Span:
    is_probe = method.startswith("/grpc.")
    return NO_SPAN if is_probe else _child(current_span(), method, "client")


def trace_metadata(span: Span) -> tuple[tuple[str, str], ...]:
    if span is NO_SPAN:
        return ()
    key = _ONE_KEY if len(span.positions) == 1 else _BATCH_KEY
    return ((key, ",".join(position.traceparent for position in span.positions)),)


def server_span(tracer: Tracer | None, method: str, metadata: Mapping[str, str]) -> Span:
    """A call from outside any trace begins none, since most of those are polling."""
    if tracer and (parents := metadata.get(_BATCH_KEY) or metadata.get(_ONE_KEY)):
        return _child(remote_span(tracer, parents.split(",")), method, "server")
    return NO_SPAN


def _child(parent: Span, method: str, kind: Kind) -> Span:
    attributes = {"rpc.system.name": "grpc", "rpc.method": method[1:]}
    return parent.child(method.rpartition(".")[2], kind, attributes)
