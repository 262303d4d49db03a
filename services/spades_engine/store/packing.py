"""Moves an ended game's log into its row, so that the table of steps stays small."""

from sqlalchemy import ColumnElement, String, cast
from sqlmodel import col, delete, func, select, update

from spades_engine.models import GameStatus, StoredGame, StoredStep
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database

# Longer than any statement that was sent while the game was live can still be running.
_PACK_AFTER_MS = 70_000
_PACKED_AT_ONCE = 200


class LogPacker:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def pack_ended_games(self) -> None:
        due = select(StoredGame.id).where(
            col(StoredGame.state).in_([GameStatus.FINISHED, GameStatus.VOID]),
            col(StoredGame.packed).is_(False),
            col(StoredGame.ended_ms) < self._clock.epoch_ms() - _PACK_AFTER_MS,
        )
        async with self._database.transaction() as session:
            locking = due.limit(_PACKED_AT_ONCE).with_for_update(skip_locked=True)
            if not (game_ids := (await session.exec(locking)).all()):
                return
            these = update(StoredGame).where(col(StoredGame.id).in_(game_ids))
            await session.exec(these.values(packed=True, log_json=self._log_as_json()))
            await session.exec(delete(StoredStep).where(col(StoredStep.game_id).in_(game_ids)))

    def _log_as_json(self) -> ColumnElement[str]:
        """A game's lines, in no order."""
        array = func.json_array if self._database.is_sqlite else func.json_build_array
        line = array(StoredStep.seq, StoredStep.kind, StoredStep.seat, StoredStep.value)
        lines = select(func.aggregate_strings(cast(line, String), ","))
        own = lines.where(StoredStep.game_id == StoredGame.id).scalar_subquery()
        return "[" + func.coalesce(own, "") + "]"
