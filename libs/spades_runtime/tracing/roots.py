"""The ways in which a trace begins."""

import random

from spades_runtime.tracing.spans import GAME_ID, NO_SPAN, Position, Span, current_span
from spades_runtime.tracing.tracer import Attributes, Tracer, current_tracer


def trace_request(tracer: Tracer, name: str, traceparent: str) -> Span:
    """Joins the caller's trace, if the header names one."""
    record = tracer.start(name, "server", {}, parent=traceparent)
    return Span(tracer, [Position(record.traceparent)], [record]) if record else NO_SPAN


def trace_some_moves(tracer: Tracer | None, name: str, game_id: str = "") -> Span:
    if tracer is None or random.random() >= tracer.move_ratio:
        return NO_SPAN
    return _root(tracer, name, game_id, key="", attributes={})


def trace_start(name: str, game_id: str, attributes: Attributes) -> Span:
    """In the trace of whatever asked for the game, or else in the one that its id determines."""
    if (parent := current_span()).traces:
        return parent.child(name, attributes=attributes, game_id=game_id)
    return _root(current_tracer(), name, game_id, f"start {game_id}", attributes)


def trace_result(name: str, game_id: str, seq: int) -> Span:
    """Every attempt to deliver one result is in one trace, though nothing of it is stored."""
    return _root(current_tracer(), name, game_id, f"result {game_id} {seq}", {})


def _root(tracer: Tracer | None, name: str, game_id: str, key: str, attributes: Attributes) -> Span:
    known = {**attributes, **({GAME_ID: game_id} if game_id else {})}
    if tracer and (record := tracer.start(name, "internal", known, key=key)):
        return Span(tracer, [Position(record.traceparent, game_id)], [record])
    return NO_SPAN
