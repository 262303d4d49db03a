"""Turns tracing on for a process. Its services share one queue of spans, and one thread."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterator

from spades_runtime.errors import CannotStart
from spades_runtime.tracing.environment import read_tracing_settings
from spades_runtime.tracing.tracer import Tracer

_LAST_EXPORT_SECONDS = 1.0
_new_tracer: Callable[[str], Tracer] | None = None


def tracer_for(service: str) -> Tracer | None:
    return _new_tracer(service) if _new_tracer else None


@contextlib.contextmanager
def exporting_traces() -> Iterator[None]:
    """Does nothing unless the `OTEL_*` variables ask for it."""
    global _new_tracer
    if (settings := read_tracing_settings()) is None:
        yield
        return
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    from spades_runtime.tracing.exporters import exporter_for
    from spades_runtime.tracing.sdk import SdkTracer

    # By the standard an empty variable is an unset one, but the SDK tries to read some.
    for name in [name for name, it in os.environ.items() if name.startswith("OTEL_") and not it]:
        del os.environ[name]
    try:
        processor = BatchSpanProcessor(
            exporter_for(settings.exporter),
            settings.queue_size,
            max_export_batch_size=settings.batch_size,
        )
        SdkTracer("", processor, settings.move_ratio)  # It reads the limits on spans.
    except ValueError as error:
        raise CannotStart(f"Can't use the OTEL_* variables ({error}); correct them.") from None
    _new_tracer = lambda service: SdkTracer(service, processor, settings.move_ratio)  # noqa: E731
    try:
        yield
    finally:
        _new_tracer = None
        # The SDK would wait for half a minute for a collector that is down.
        closing = threading.Thread(target=processor.shutdown, name="tracing shutdown", daemon=True)
        closing.start()
        closing.join(_LAST_EXPORT_SECONDS)
