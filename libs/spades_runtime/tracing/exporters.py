"""OpenTelemetry's exporters, each imported only if it is chosen."""

from collections import defaultdict
from collections.abc import Sequence

from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SpanExporter, SpanExportResult

from spades_runtime.logs import log


def exporter_for(choice: str) -> SpanExporter:
    match choice:
        case "http/protobuf":
            from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

            return over_http.OTLPSpanExporter()
        case "grpc":
            from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

            return over_grpc.OTLPSpanExporter()
        case "zipkin":
            return _Zipkin()
    return ConsoleSpanExporter(formatter=lambda span: span.to_json(indent=None) + "\n")


class _Zipkin(SpanExporter):
    """The official one gives a whole batch its first span's service, and raises in an outage."""

    def __init__(self) -> None:
        from opentelemetry.exporter.zipkin.json import ZipkinExporter

        self._exporter = ZipkinExporter()

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        by_service = defaultdict(list)
        for span in spans:
            by_service[span.resource.attributes["service.name"]].append(span)
        try:
            results = [self._exporter.export(each) for each in by_service.values()]  # type: ignore[arg-type]
        except OSError as error:
            log.warning("spans_not_exported", spans=len(spans), reason=type(error).__name__)
            return SpanExportResult.FAILURE
        return SpanExportResult.FAILURE if SpanExportResult.FAILURE in results else results[0]

    def shutdown(self) -> None:
        self._exporter.shutdown()
