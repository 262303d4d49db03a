"""Records spans with OpenTelemetry's SDK.

No provider is made the global one, since FastAPI would then record paths and query strings.
"""

import hashlib
import secrets
from importlib.metadata import version

from opentelemetry.context import Context
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.id_generator import IdGenerator
from opentelemetry.trace import Span, SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from spades_runtime.tracing.tracer import Attributes, Kind

_PROPAGATOR = TraceContextTextMapPropagator()


class SdkTracer:
    def __init__(self, service: str, processor: SpanProcessor, move_ratio: float) -> None:
        self.move_ratio, self._ids = move_ratio, _Ids()
        provider = TracerProvider(
            resource=_resource(service), id_generator=self._ids, shutdown_on_exit=False
        )
        provider.add_span_processor(processor)
        self._tracer = provider.get_tracer("spades")

    def start(
        self, name: str, kind: Kind, attributes: Attributes, *, parent: str = "", key: str = ""
    ) -> "_Record | None":
        self._ids.key = key
        context = _PROPAGATOR.extract({"traceparent": parent}) if parent else Context()
        span = self._tracer.start_span(str(name), context, SpanKind[kind.upper()], attributes)
        return _Record(span) if span.is_recording() else None


class _Record:
    def __init__(self, span: Span) -> None:
        self._span, ids = span, span.get_span_context()
        self.traceparent = f"00-{ids.trace_id:032x}-{ids.span_id:016x}-{ids.trace_flags:02x}"

    def set(self, attributes: Attributes) -> None:
        if self._span.is_recording():  # A batch may outlast a caller that was cancelled.
            self._span.set_attributes(attributes)

    def rename(self, name: str) -> None:
        self._span.update_name(name)

    def fail(self, error_type: str) -> None:
        self._span.set_attribute("error.type", error_type)
        self._span.set_status(StatusCode.ERROR, error_type)

    def end(self) -> None:
        self._span.end()


class _Ids(IdGenerator):
    """The SDK's own would publish the output of `random`, from which the bots' seeds come."""

    key = ""

    def generate_trace_id(self) -> int:
        if self.key:
            return int.from_bytes(hashlib.sha256(self.key.encode()).digest()[:16])
        return secrets.randbits(128) or 1

    def generate_span_id(self) -> int:
        return secrets.randbits(64) or 1


def _resource(service: str) -> Resource:
    """`OTEL_SERVICE_NAME` is a prefix, since all six services may inherit the one value."""
    given = str(OTELResourceDetector().detect().attributes.get("service.name") or "spades")
    name = given if given.endswith(service) else f"{given}-{service}"
    defaults = Resource({"service.version": version("spades-platform")})
    return defaults.merge(Resource.create({"service.name": name}))
