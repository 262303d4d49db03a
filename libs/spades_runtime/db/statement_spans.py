"""A span for each SQL statement. It names the verb and the table, and holds no more of the text."""

import functools
import re
from typing import Any

from sqlalchemy import Connection, Engine, event
from sqlalchemy.engine import ExceptionContext

from spades_runtime.tracing.spans import NO_SPAN, Span, current_span

_VERB = re.compile(r"\b(?:SELECT|INSERT|UPDATE|DELETE|BEGIN|SAVEPOINT|RELEASE|ROLLBACK)\b")
_WRITE = re.compile(r"\b(INSERT|UPDATE|DELETE)(?: INTO| FROM)? (?:\w+\.)?([a-z_]+)\b")
_READ = re.compile(r"\bFROM (?:\w+\.)?([a-z_]+)\b(?![(.])")


def statement_span(system: str, statement: str) -> Span:
    if (parent := current_span()) is NO_SPAN:
        return NO_SPAN
    summary = _summary(statement)
    return parent.child(summary, "client", {"db.system.name": system, "db.query.summary": summary})


def trace_statements(engine: Engine) -> None:
    @event.listens_for(engine, "before_cursor_execute")
    def begin(connection: Connection, _: object, statement: str, *__: Any) -> None:
        connection.info["span"] = statement_span(engine.dialect.name, statement)

    @event.listens_for(engine, "after_cursor_execute")
    def end(connection: Connection, *_: Any) -> None:
        connection.info.pop("span", NO_SPAN).end()

    @event.listens_for(engine, "handle_error")
    def fail(context: ExceptionContext) -> None:
        if context.connection and not (context.connection.closed or context.connection.invalidated):
            context.connection.info.pop("span", NO_SPAN).end(context.original_exception)


@functools.lru_cache(maxsize=256)
def _summary(statement: str) -> str:
    if write := _WRITE.search(statement):
        return " ".join(write.groups())
    verb, table = _VERB.search(statement), _READ.search(statement)
    return f"{verb[0] if verb else 'SQL'} {table[1] if table else ''}".strip()
