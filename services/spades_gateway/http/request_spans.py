"""A span for each API request. It names the route, never the path, which may hold a code."""

import contextlib
from collections.abc import Callable, Iterator
from http import HTTPMethod

from starlette.datastructures import Headers
from starlette.types import Scope

from spades_gateway.http.api import PREFIX
from spades_runtime.tracing.roots import trace_request
from spades_runtime.tracing.tracer import Tracer

_PROBE = f"{PREFIX}/status"


@contextlib.contextmanager
def request_span(
    tracer: Tracer | None, scope: Scope, request_id: str, status: Callable[[], int]
) -> Iterator[None]:
    if tracer is None or not scope["path"].startswith(PREFIX) or scope["path"] == _PROBE:
        yield
        return
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "_OTHER"
    with trace_request(tracer, method, Headers(scope=scope).get("traceparent", "")) as span:
        span.set({"http.request.method": method, "spades.request.id": request_id})
        try:
            yield
        finally:
            span.set({"http.response.status_code": status()})
            if template := getattr(scope.get("route"), "path", None):
                route = PREFIX + template.removeprefix(PREFIX)
                span.rename(f"{method} {route}")
                span.set({"http.route": route})
            if status() >= 500:
                span.fail(str(status()))
