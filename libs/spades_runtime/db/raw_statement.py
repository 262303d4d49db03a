"""One statement that runs so often that SQLAlchemy's part would be most of its cost."""

from typing import Any

from sqlalchemy import TextClause
from sqlalchemy.dialects.postgresql import asyncpg

from spades_runtime.db.database import Database
from spades_runtime.db.statement_spans import statement_span
from spades_runtime.tracing.tracer import current_tracer


class RawStatement:
    """The statement has one parameter, commits by itself, and takes one round trip.

    It must name its tables' schema, since through a pooler it has no search path.
    """

    def __init__(self, database: Database, statement: TextClause) -> None:
        self._database, self._statement = database, statement
        compiled = statement.compile(dialect=asyncpg.dialect())  # type: ignore[no-untyped-call]
        self._postgresql, [self._parameter] = str(compiled), compiled.params
        self._is_traced = current_tracer() is not None

    async def run(self, value: str) -> list[Any]:
        """Returns the first column of each row. One call at a time."""
        if self._database.is_sqlite:
            async with self._database.statements() as session:
                connection = await session.connection()
                return [*await connection.scalars(self._statement, {self._parameter: value})]
        async with self._database.bare_connection() as bare:
            if not self._is_traced:
                return [row[0] for row in await bare.fetch(self._postgresql, value)]
            with statement_span("postgresql", self._postgresql):
                return [row[0] for row in await bare.fetch(self._postgresql, value)]
