"""Places to send spans: a real Jaeger, and a receiver that keeps what OTLP brought it."""

import contextlib
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import grpc
import httpx
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as pb
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as pb_grpc
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from spades_cluster.child_process import ChildProcess, responds_ok
from spades_cluster.ports_and_urls import free_port
from spades_runtime.http.server import serving_http
from spades_runtime.listen_socket import listen

JAEGER = Path(__file__).parents[2] / ".tools/deploy/bin/jaeger-all-in-one"
_JAEGERS_UNUSED_LISTENERS = (
    "admin.http.host-port",
    "collector.http-server.host-port",
    "http-server.host-port",
    "processor.jaeger-binary.server-host-port",
    "processor.jaeger-compact.server-host-port",
    "processor.zipkin-compact.server-host-port",
    "query.grpc-server.host-port",
    "collector.grpc-server.host-port",
)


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


class Jaeger:
    """It takes Zipkin's protocol, being older than OTLP."""

    @contextlib.asynccontextmanager
    async def running(self, folder):
        assert JAEGER.exists(), f"{JAEGER} is missing; `make test` installs it."
        intake, query = (f"127.0.0.1:{free_port()}" for _ in range(2))
        self.variables = {
            "OTEL_TRACES_EXPORTER": "zipkin",
            "OTEL_EXPORTER_ZIPKIN_ENDPOINT": f"http://{intake}/api/v2/spans",
        }
        command = [
            JAEGER,
            "--collector.queue-size=100000",
            f"--collector.zipkin.host-port={intake}",
            f"--query.http-server.host-port={query}",
            *(f"--{flag}=127.0.0.1:0" for flag in _JAEGERS_UNUSED_LISTENERS),
        ]
        async with httpx.AsyncClient(
            base_url=f"http://{query}/api", trust_env=False, timeout=60
        ) as self._http:
            process = ChildProcess(
                "jaeger",
                command,
                folder / "jaeger.log",
                lambda: responds_ok(self._http, "/services"),
                {"JAEGER_DISABLED": "true"},  # Its tracing of itself.
            )
            try:
                await process.start()
                yield self
            finally:
                await process.stop()

    async def spans(self):
        traces = {}
        for service in (await self._http.get("/services")).json()["data"] or ():
            found = await self._http.get("/traces", params={"service": service, "limit": 10_000})
            traces |= {trace["traceID"]: trace for trace in found.json()["data"]}
        return [_from_jaeger(span, trace) for trace in traces.values() for span in trace["spans"]]

    async def search(self, service, operation, tags):
        """The ids of the traces that the form on Jaeger's page would list."""
        form = {"service": service, "operation": operation, "tags": json.dumps(tags)}
        found = (await self._http.get("/traces", params=form)).json()["data"]
        return [trace["traceID"].zfill(32) for trace in found]


def _from_jaeger(span, trace):
    process = trace["processes"][span["processID"]]
    return CollectedSpan(
        span["traceID"].zfill(32),
        span["spanID"],
        next((reference["spanID"] for reference in span["references"]), ""),
        process["serviceName"],
        span["operationName"],
        {tag["key"]: tag["value"] for tag in span["tags"]},
        json.dumps([span, process]),
    )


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
