import os

import pytest
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from spades_runtime.tracing.sdk import SdkTracer


@pytest.fixture(autouse=True)
def _no_inherited_variables(monkeypatch):
    for name in [name for name in os.environ if name.startswith("OTEL_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def exporter():
    return InMemorySpanExporter()


@pytest.fixture
def new_tracer(exporter):
    return lambda service="lobby", moves=1: SdkTracer(service, SimpleSpanProcessor(exporter), moves)


@pytest.fixture
def tracer(new_tracer):
    return new_tracer()


@pytest.fixture
def traces(exporter):
    """The names of the spans in each trace, in the order in which they began."""

    def names_by_trace():
        found = {}
        for span in sorted(exporter.get_finished_spans(), key=lambda span: span.start_time):
            found.setdefault(span.context.trace_id, []).append(span.name)
        return list(found.values())

    return names_by_trace
