"""A real Jaeger, and the spans that it has."""

import contextlib
import json

import httpx

from deploy.checks.programs import TOOLS
from spades_cluster.child_process import ChildProcess, responds_ok
from spades_cluster.ports_and_urls import free_port
from tests.support.collectors import CollectedSpan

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


class Jaeger:
    """It takes Zipkin's protocol, being older than OTLP."""

    @contextlib.asynccontextmanager
    async def running(self, folder):
        intake, query = (f"127.0.0.1:{free_port()}" for _ in range(2))
        self.variables = {
            "OTEL_TRACES_EXPORTER": "zipkin",
            "OTEL_EXPORTER_ZIPKIN_ENDPOINT": f"http://{intake}/api/v2/spans",
        }
        command = [
            TOOLS / "jaeger-all-in-one",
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
