"""What records one service's spans. There is none while tracing is off."""

import contextlib
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from typing import Literal, Protocol

Kind = Literal["internal", "server", "client", "producer", "consumer"]
Attributes = Mapping[str, str | int]


class Record(Protocol):
    """One span of one trace."""

    @property
    def traceparent(self) -> str: ...

    def set(self, attributes: Attributes) -> None: ...

    def rename(self, name: str) -> None: ...

    def fail(self, error_type: str) -> None: ...

    def end(self) -> None: ...


class Tracer(Protocol):
    @property
    def move_ratio(self) -> float: ...

    def start(
        self, name: str, kind: Kind, attributes: Attributes, *, parent: str = "", key: str = ""
    ) -> Record | None:
        """None if it is not sampled.

        Without a valid `parent` it is a root. Roots with one `key` are in one trace, whichever
        processes record them.
        """


_tracer: ContextVar[Tracer | None] = ContextVar("tracer", default=None)
current_tracer = _tracer.get


@contextlib.contextmanager
def using_tracer(tracer: Tracer | None) -> Iterator[None]:
    """Tasks that are begun meanwhile keep it, which tells apart the services of one process."""
    token = _tracer.set(tracer)
    try:
        yield
    finally:
        _tracer.reset(token)
