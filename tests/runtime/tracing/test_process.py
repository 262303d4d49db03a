import asyncio
import socket
import sys
import threading

import pytest

from spades_runtime.errors import CannotStart
from spades_runtime.tracing import process
from spades_runtime.tracing.environment import read_tracing_settings
from spades_runtime.tracing.process import exporting_traces, tracer_for
from spades_runtime.tracing.roots import trace_request
from tests.support.collectors import OtlpReceiver
from tests.support.processes import run_program

pytestmark = pytest.mark.slow

ENDPOINT = {"OTEL_EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:4318"}


@pytest.fixture
def set_variables(monkeypatch):
    def set_all(variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return set_all


@pytest.mark.parametrize(
    ("variables", "chosen"),
    [
        ({}, None),
        ({"OTEL_SERVICE_NAME": "cards", "OTEL_EXPORTER_OTLP_ENDPOINT": ""}, None),
        (ENDPOINT | {"OTEL_SDK_DISABLED": "TRUE"}, None),
        (ENDPOINT | {"OTEL_TRACES_EXPORTER": "none"}, None),
        (ENDPOINT, "http/protobuf"),
        ({"OTEL_TRACES_EXPORTER": "otlp"}, "http/protobuf"),
        ({"OTEL_TRACES_EXPORTER": "console"}, "console"),
        ({"OTEL_EXPORTER_ZIPKIN_ENDPOINT": "http://127.0.0.1:9411"}, "zipkin"),
        (
            {
                "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": "127.0.0.1:4317",
                "OTEL_EXPORTER_OTLP_PROTOCOL": "grpc",
            },
            "grpc",
        ),
    ],
)
def test_the_standard_variables_choose_the_exporter(set_variables, variables, chosen):
    set_variables(variables)
    assert getattr(read_tracing_settings(), "exporter", None) == chosen


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OTEL_SDK_DISABLED", "yes"),
        ("OTEL_TRACES_EXPORTER", "jaeger"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", "127.0.0.1:4318"),
        ("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "http://127.0.0.1:port"),
        ("OTEL_EXPORTER_OTLP_PROTOCOL", "http/json"),
        ("OTEL_EXPORTER_OTLP_HEADERS", "Bearer hunter2"),
        ("OTEL_EXPORTER_OTLP_TIMEOUT", "10s"),
        ("OTEL_EXPORTER_OTLP_COMPRESSION", "zstd"),
        ("OTEL_EXPORTER_OTLP_CERTIFICATE", "missing.pem"),
        ("OTEL_TRACES_SAMPLER", "sometimes"),
        ("OTEL_TRACES_SAMPLER_ARG", "10%"),
        ("OTEL_SPADES_MOVE_RATIO", "nan"),
        ("OTEL_BSP_MAX_QUEUE_SIZE", "-5"),
        ("OTEL_PROPAGATORS", "b3"),
        ("OTEL_RESOURCE_ATTRIBUTES", "production"),
        ("OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT", "many"),
    ],
)
def test_a_bad_value_is_refused_by_its_variables_name(set_variables, name, value):
    set_variables(ENDPOINT | {"OTEL_TRACES_SAMPLER": "traceidratio", name: value})
    with pytest.raises(CannotStart, match=name) as refusal, exporting_traces():
        pass
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("given", "name"), [("", "spades-lobby"), ("eu", "eu-lobby"), ("eu.lobby", "eu.lobby")]
)
def test_a_service_keeps_its_own_name(set_variables, new_tracer, exporter, given, name):
    set_variables({"OTEL_SERVICE_NAME": given, "OTEL_RESOURCE_ATTRIBUTES": "region=west"})
    trace_request(new_tracer("lobby"), "request", "").end()
    resource = exporter.get_finished_spans()[0].resource.attributes
    assert (resource["service.name"], resource["region"]) == (name, "west")


def record_a_span_and_stop():
    with exporting_traces():
        trace_request(tracer_for("lobby"), "request", "").end()


@pytest.mark.parametrize("protocol", ["http/protobuf", "grpc"])
async def test_the_last_spans_are_sent_on_the_way_out(set_variables, monkeypatch, protocol):
    monkeypatch.setattr(process, "_LAST_EXPORT_SECONDS", 60)
    async with OtlpReceiver(protocol).running(None) as receiver:
        set_variables(receiver.variables | {"OTEL_BSP_SCHEDULE_DELAY": "3600000"})
        await asyncio.to_thread(record_a_span_and_stop)
    assert [(it.service, it.name) for it in await receiver.spans()] == [("spades-lobby", "request")]


def test_a_process_stops_while_its_collector_is_still_keeping_it_waiting(set_variables):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        set_variables(
            {"OTEL_EXPORTER_ZIPKIN_ENDPOINT": url, "OTEL_EXPORTER_ZIPKIN_TIMEOUT": "3600"}
        )
        before = set(threading.enumerate())
        record_a_span_and_stop()
        # The SDK gives the thread that it stops 30 s, and that wait has not been sat out.
        assert [it for it in {*threading.enumerate()} - before if "shutdown" in it.name]


async def test_with_tracing_off_no_service_imports_the_sdk():
    program = """
import importlib, sys
from spades_runtime.tracing.process import exporting_traces
with exporting_traces():
    for name in "gateway", "lobby", "matchmaker", "engine", "wallet":
        importlib.import_module(f"spades_{name}.app")
print([it for it in sys.modules if it.startswith(("opentelemetry.sdk", "opentelemetry.exporter"))])
"""
    assert (await run_program(sys.executable, "-c", program))[:2] == (0, "[]\n")
