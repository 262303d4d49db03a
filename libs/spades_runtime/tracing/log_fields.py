"""Puts the current trace's id on each log line."""

from structlog.typing import EventDict

from spades_runtime.tracing.spans import current_span


def add_trace_ids(_: object, __: str, line: EventDict) -> EventDict:
    """A batch's line about one game gets that game's trace, and any other gets them all."""
    span = current_span()
    traces = span.traces
    if len(span.positions) > 1 and "game" in line:
        traces = [it for it in traces if it.game_id in (line["game"], "")]
    ids = [it.traceparent.split("-")[1:3] for it in traces]
    if len(ids) == 1:
        line["trace_id"], line["span_id"] = ids[0]
    elif ids:
        line["trace_ids"] = [trace_id for trace_id, _ in ids]
    return line
