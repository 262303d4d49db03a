"""Reads the `OTEL_*` variables, and refuses values that the SDK would quietly replace."""

import math
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from spades_runtime.errors import CannotStart

_SAMPLERS = [
    f"{prefix}{rule}"
    for prefix in ("parentbased_", "")
    for rule in ("always_on", "always_off", "traceidratio")
]
_WHOLE_NUMBERS = (
    "OTEL_BSP_SCHEDULE_DELAY",
    "OTEL_BSP_EXPORT_TIMEOUT",
    "OTEL_BSP_MAX_QUEUE_SIZE",
    "OTEL_BSP_MAX_EXPORT_BATCH_SIZE",
    "OTEL_EXPORTER_ZIPKIN_TIMEOUT",
)
_MOVE_RATIO = 0.01
_BATCH_SIZE = 512
_QUEUE_SIZE = 8192  # The SDK's 2,048 would drop spans when some dozens of games start together.


@dataclass(frozen=True)
class TracingSettings:
    """The SDK reads the other variables itself."""

    exporter: str
    """`zipkin`, `console`, or one of OTLP's protocols."""
    move_ratio: float
    queue_size: int
    batch_size: int


def read_tracing_settings() -> TracingSettings | None:
    """None if tracing is off. No error quotes a value, which may hold a collector's password."""
    if _choice("OTEL_SDK_DISABLED", ["false", "true"]) == "true":
        return None
    exporter = _choice("OTEL_TRACES_EXPORTER", ["otlp", "zipkin", "console", "none"])
    exporter = exporter or _exporter_with_an_endpoint()
    if exporter == "none":
        return None
    if exporter == "otlp":
        exporter = _check_otlp()
    elif exporter == "zipkin":
        _check("OTEL_EXPORTER_ZIPKIN_ENDPOINT", _is_url, "an http:// or https:// URL")
    if _choice("OTEL_TRACES_SAMPLER", _SAMPLERS).endswith("ratio"):
        _check("OTEL_TRACES_SAMPLER_ARG", _is_ratio, "a number from 0 to 1")
    for name in _WHOLE_NUMBERS:
        _check(name, lambda it: int(it) > 0, "a whole number above 0")
    _check("OTEL_RESOURCE_ATTRIBUTES", _is_pairs, "key=value pairs, with commas between")
    _check("OTEL_PROPAGATORS", lambda it: "tracecontext" in it, "a list that has tracecontext")
    move_ratio = _check("OTEL_SPADES_MOVE_RATIO", _is_ratio, "a number from 0 to 1")
    queue_size = int(_value("OTEL_BSP_MAX_QUEUE_SIZE") or _QUEUE_SIZE)
    batch_size = min(queue_size, int(_value("OTEL_BSP_MAX_EXPORT_BATCH_SIZE") or _BATCH_SIZE))
    return TracingSettings(exporter, float(move_ratio or _MOVE_RATIO), queue_size, batch_size)


def _exporter_with_an_endpoint() -> str:
    if _value(_otlp("ENDPOINT")):
        return "otlp"
    return "zipkin" if _value("OTEL_EXPORTER_ZIPKIN_ENDPOINT") else "none"


def _check_otlp() -> str:
    """Returns the protocol."""
    protocol = _choice(_otlp("PROTOCOL"), ["http/protobuf", "grpc"]) or "http/protobuf"

    def is_endpoint(text: str) -> bool:
        return _is_url(f"http://{text}" if protocol == "grpc" and "://" not in text else text)

    _check(_otlp("ENDPOINT"), is_endpoint, "an http:// or https:// URL")
    _check(_otlp("HEADERS"), _is_pairs, "key=value pairs, with commas between")
    _check(_otlp("TIMEOUT"), lambda it: 0 < float(it) < math.inf, "a number of seconds above 0")
    _choice(_otlp("COMPRESSION"), ["gzip", "deflate", "none"])
    for file in ("CERTIFICATE", "CLIENT_CERTIFICATE", "CLIENT_KEY"):
        _check(_otlp(file), lambda it: Path(it).is_file(), "the path of a file")
    return protocol


def _otlp(option: str) -> str:
    """The name of the variable that is in force."""
    for_traces = f"OTEL_EXPORTER_OTLP_TRACES_{option}"
    return for_traces if _value(for_traces) else f"OTEL_EXPORTER_OTLP_{option}"


def _value(name: str) -> str:
    return os.environ.get(name, "").strip()


def _check(name: str, is_valid: Callable[[str], bool], wanted: str) -> str:
    value = _value(name)
    try:
        if not value or is_valid(value):
            return value
    except ValueError:
        pass
    raise CannotStart(f"{name} must be {wanted}.")


def _choice(name: str, choices: Sequence[str]) -> str:
    return _check(name, lambda it: it.lower() in choices, f"one of {', '.join(choices)}").lower()


def _is_ratio(text: str) -> bool:
    return 0 <= float(text) <= 1


def _is_url(text: str) -> bool:
    url = urlsplit(text)
    return url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0


def _is_pairs(text: str) -> bool:
    return all(re.match(r"\s*[^\s=]+\s*=", pair) for pair in text.rstrip(",").split(","))
