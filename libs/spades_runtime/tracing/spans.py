"""The span that the running code is in, and the spans that it opens beneath that one.

Work that a batch does for several traces is recorded in each of them, so each is whole by itself.
Names and attributes must never come from a message's content, a URL or an exception's text.
"""

from collections.abc import Awaitable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

from spades_runtime.errors import Refusal, Unavailable
from spades_runtime.tracing.tracer import Attributes, Kind, Record, Tracer

GAME_ID = "spades.game.id"

# These two keep a batch's parents within the 8 KiB that any gRPC server allows for metadata.
MAX_TRACES_IN_A_BATCH, _MAX_POSITIONS = 100, 1000
# A step for each item, recorded in each item's trace, would grow as the square of the batch.
MAX_SHARED_SPANS = 50

_Result = TypeVar("_Result")


class Position(NamedTuple):
    """Where a span is in one trace."""

    traceparent: str = ""
    """In the W3C's format. Empty for an item of a batch that is in no trace."""
    game_id: str = ""


_UNTRACED = Position()


@dataclass(slots=True)
class _Allowance:
    spans: int = MAX_SHARED_SPANS


class Span:
    """As a context manager it is the current span, and ends on the way out."""

    __slots__ = "_allowance", "_records", "_token", "_tracer", "is_open", "positions"

    def __init__(
        self,
        tracer: Tracer,
        positions: Sequence[Position],
        records: Sequence[Record] = (),
        allowance: _Allowance | None = None,
    ) -> None:
        self._tracer, self._records, self.is_open = tracer, records, True
        self.positions = positions
        """One, or in a batch one for each item, in order."""
        self._allowance = allowance or (_Allowance() if len(positions) > 1 else None)

    def __enter__(self) -> Self:
        self._token = _current.set(self)
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        _current.reset(self._token)
        self.end(error)

    @property
    def traces(self) -> list[Position]:
        return [position for position in self.positions if position.traceparent]

    def child(
        self,
        name: str,
        kind: Kind = "internal",
        attributes: Attributes | None = None,
        game_id: str = "",
    ) -> "Span":
        """It may begin after this one has ended, as when work has waited in a queue."""
        if allowance := self._allowance:
            if not allowance.spans:
                self.set({"spades.truncated": True})
                return NO_SPAN
            allowance.spans -= 1
        positions, records = [], list[Record]()
        for parent in self.positions:
            game, record = game_id or parent.game_id, None
            if parent.traceparent and len(records) < MAX_TRACES_IN_A_BATCH:
                known = {**(attributes or {}), **({GAME_ID: game} if game else {})}
                record = self._tracer.start(name, kind, known, parent=parent.traceparent)
            positions.append(Position(record.traceparent, game) if record else _UNTRACED)
            records += [record] if record else []
        return Span(self._tracer, positions, records, allowance) if records else NO_SPAN

    def set(self, attributes: Attributes) -> None:
        for record in self._records:
            record.set(attributes)

    def rename(self, name: str) -> None:
        for record in self._records:
            record.rename(name)

    def fail(self, error_type: str) -> None:
        for record in self._records:
            record.fail(error_type)

    def note_error(self, error: BaseException) -> None:
        """Only its class or its code, since its text may name a card or quote a parameter."""
        if isinstance(error, Refusal) and not isinstance(error, Unavailable):
            self.set({"spades.refusal": error.code})
        else:
            self.fail(type(error).__name__)

    def end(self, error: BaseException | None = None) -> None:
        if error:
            self.note_error(error)
        self.is_open = False
        for record in self._records:
            record.end()


class _Borrowed(Span):
    """Stands for spans that others will end."""

    __slots__ = ()

    def end(self, error: BaseException | None = None) -> None:
        self.is_open = False


class _NoSpan(Span):
    """What is current outside any trace. The path of a move tests for it, and skips even this."""

    __slots__ = ()

    def __init__(self) -> None:
        self.positions, self._records, self.is_open = (_UNTRACED,), (), False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        pass

    def child(
        self,
        name: str,
        kind: Kind = "internal",
        attributes: Attributes | None = None,
        game_id: str = "",
    ) -> Span:
        return self


NO_SPAN: Span = _NoSpan()
_current: ContextVar[Span] = ContextVar("span", default=NO_SPAN)


def current_span() -> Span:
    """A task that outlives the span in which it was begun is in no trace from then on."""
    span = _current.get()
    return span if span.is_open else NO_SPAN


def child_span(
    name: str, kind: Kind = "internal", attributes: Attributes | None = None, game_id: str = ""
) -> Span:
    """Records nothing outside a trace, which is what keeps polling out of the collector."""
    span = _current.get()
    return span.child(name, kind, attributes, game_id) if span.is_open else NO_SPAN


def remote_span(tracer: Tracer, traceparents: Sequence[str]) -> Span:
    """The span of another service that sent a message or made a call."""
    return _Borrowed(tracer, [Position(traceparent) for traceparent in traceparents])


def batch_span(tracer: Tracer, items: Sequence[Span]) -> Span:
    """Stands for all of these, so that a span beneath it is beneath each."""
    if all(item is NO_SPAN for item in items) and current_span() is NO_SPAN:
        return NO_SPAN
    positions = [position for item in items for position in item.positions][:_MAX_POSITIONS]
    batch = _Borrowed(tracer, positions, [record for item in items for record in item._records])
    batch.set({"spades.batch.size": len(items)})
    return batch


def each_in_its_trace(calls: Iterable[Awaitable[_Result]]) -> Iterable[Awaitable[_Result]]:
    """Undoes `batch_span`, given a call for each of the batch's items, in order."""
    batch, calls = current_span(), list(calls)
    if batch is NO_SPAN or len(calls) != len(batch.positions):
        return calls

    async def run(call: Awaitable[_Result], position: Position) -> _Result:
        with _Borrowed(batch._tracer, [position]):
            return await call

    return map(run, calls, batch.positions)
