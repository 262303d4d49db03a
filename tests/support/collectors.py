"""A place to send spans, which keeps what OTLP brought it."""

import contextlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import grpc
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as pb
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as pb_grpc
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from spades_cluster.ports_and_urls import free_port
from spades_runtime.http.server import serving_http
from spades_runtime.listen_socket import listen


@dataclass(frozen=True)
class CollectedSpan:
    trace_id: str
    id: str
    parent_id: str
    service: str
    name: str
    attributes: dict
    text: str
    """All that the collector has of it."""


class OtlpReceiver(pb_grpc.TraceServiceServicer):
    def __init__(self, protocol="http/protobuf"):
        self._protocol, self._spans = protocol, []

    @contextlib.asynccontextmanager
    async def running(self, _):
        port = free_port()
        self.variables = {
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{port}",
            "OTEL_EXPORTER_OTLP_PROTOCOL": self._protocol,
        }
        if self._protocol == "grpc":
            server = grpc.aio.server(ThreadPoolExecutor(1))
            pb_grpc.add_TraceServiceServicer_to_server(self, server)
            server.add_insecure_port(f"127.0.0.1:{port}")
            await server.start()
            try:
                yield self
            finally:
                await server.stop(None)
        else:
            app = Starlette(routes=[Route("/v1/traces", self._post, methods=["POST"])])
            async with serving_http(app, [listen("127.0.0.1", port, "")], ws="none"):
                yield self

    async def spans(self):
        return [*self._spans]

    def Export(self, request, _):  # noqa: N802 (gRPC's name)
        self._spans += [
            _from_otlp(span, group.resource)
            for group in request.resource_spans
            for scope in group.scope_spans
            for span in scope.spans
        ]
        return pb.ExportTraceServiceResponse()

    async def _post(self, request):
        self.Export(pb.ExportTraceServiceRequest.FromString(await request.body()), None)
        return Response()


def _from_otlp(span, resource):
    def values(attributes):
        return {it.key: getattr(it.value, it.value.WhichOneof("value")) for it in attributes}

    ids = span.trace_id.hex(), span.span_id.hex(), span.parent_span_id.hex()
    for field in ("trace_id", "span_id", "parent_span_id"):
        span.ClearField(field)  # As text, their random bytes could spell a card.
    service = values(resource.attributes)["service.name"]
    return CollectedSpan(*ids, service, span.name, values(span.attributes), f"{span}{resource}")
