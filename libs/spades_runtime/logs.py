"""Structured logs on standard error, for our code and for the libraries' alike."""

import contextlib
import logging
import sys
from collections.abc import Iterator

import structlog
from structlog.typing import Processor

from spades_runtime.settings import Settings
from spades_runtime.tracing.log_fields import add_trace_ids


def configure_logs(settings: Settings) -> None:
    context: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        add_trace_ids,
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        # Tracebacks as plain text: a richer one could print a local that holds a seed.
        structlog.processors.format_exc_info,
    ]
    structlog.configure(
        processors=[*context, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=context,
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                _renderer(settings),
            ],
        )
    )
    # Libraries stay at warnings, since their debug lines hold frames and query parameters.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("spades").setLevel(settings.log_level.upper())


def _renderer(settings: Settings) -> Processor:
    on_terminal = sys.stderr.isatty()
    if (settings.log_format or ("text" if on_terminal else "json")) == "json":
        return structlog.processors.JSONRenderer()
    return structlog.dev.ConsoleRenderer(
        colors=on_terminal,
        repr_native_str=True,
        exception_formatter=structlog.dev.plain_traceback,
    )


log: structlog.typing.FilteringBoundLogger = structlog.get_logger("spades")


@contextlib.contextmanager
def named_if_it_fails(**fields: str) -> Iterator[None]:
    """Binding them at once would also pass them to a batch, which works for others too."""
    try:
        yield
    except Exception:
        structlog.contextvars.bind_contextvars(**fields)
        raise
