"""Appends to the games' logs. The database is the fence against a stale writer."""

from typing import NamedTuple

from sqlalchemy import text

from spades_engine.metrics import EngineMetrics
from spades_engine.models import OutboxEntry
from spades_engine.steps import Step
from spades_runtime.batch_spacing import BySize
from spades_runtime.batching import Batcher
from spades_runtime.db.database import Database
from spades_runtime.db.raw_statement import RawStatement
from spades_runtime.serialization import to_json
from spades_runtime.tasks import Tasks

_SPACING = BySize(0.005)

# A row goes in only if its seq is free, its game is live and its writer's lease is current.
_APPEND = """
    WITH batch (game_id, shard, epoch, seq, kind, seat, value) AS ({batch})
    INSERT INTO {schema}.steps (game_id, seq, kind, seat, value)
    SELECT game_id, seq, kind, seat, value FROM batch
    WHERE epoch = (SELECT epoch FROM {schema}.leases WHERE shard = batch.shard)
      AND 'live' = (SELECT state FROM {schema}.games WHERE id = batch.game_id)
    ON CONFLICT DO NOTHING
    RETURNING game_id
"""
_POSTGRESQL_BATCH = """
    SELECT r->>0, (r->>1)::int, (r->>2)::bigint, (r->>3)::int, r->>4, (r->>5)::int, r->>6
    FROM jsonb_array_elements(CAST(CAST(:rows AS text) AS jsonb)) AS r
"""
_SQLITE_BATCH = "SELECT {} FROM json_each(:rows)".format(
    ", ".join(f"json_extract(value, '$[{column}]')" for column in range(7))
)


class Fence(NamedTuple):
    """A lease, as proof of the right to write."""

    shard: int
    epoch: int


class Fenced(Exception):
    """The writer's copy of the game is stale."""


_Row = tuple[str, int, int, int, str, int, str]


class StepLog:
    def __init__(self, database: Database, tasks: Tasks, metrics: EngineMetrics) -> None:
        self._database, self._metrics = database, metrics
        batch = _SQLITE_BATCH if database.is_sqlite else _POSTGRESQL_BATCH
        schema = "main" if database.is_sqlite else database.schema
        self._statement = text(_APPEND.format(batch=batch, schema=schema))
        self._raw_statement = RawStatement(database, self._statement)
        self._batcher = Batcher(tasks, self._commit, spacing=_SPACING)

    async def append(self, game_id: str, fence: Fence, seq: int, step: Step) -> None:
        """Returns once the step is on disk. After `Unavailable`, it may or may not be."""
        if not await self._batcher.submit((game_id, *fence, seq, *step)):
            raise Fenced
        self._metrics.steps[step.kind].inc()

    async def append_with_result(self, entry: OutboxEntry, fence: Fence, step: Step) -> None:
        """Commits the step and its outbox entry, both or neither."""
        rows = to_json([(entry.game_id, *fence, entry.seq, *step)])
        async with self._database.transaction() as session:
            written = await (await session.connection()).execute(self._statement, {"rows": rows})
            if not written.all():
                raise Fenced
            session.add(entry)
        self._metrics.steps[step.kind].inc()

    async def _commit(self, rows: list[_Row]) -> list[bool]:
        # A cancelled runner may have left a row in the batch, so only a game's first row is sent.
        firsts = {row[0]: row for row in reversed(rows)}
        with self._metrics.commit_seconds.time():
            written = set(await self._raw_statement.run(to_json([*firsts.values()])))
        return [row[0] in written and firsts[row[0]] is row for row in rows]
