"""Keeps track of who is connected at the open tables, and closes the deserted ones."""

import contextlib
import copy

from sqlmodel import func, select

from spades_api.tables import TableState
from spades_lobby.games.unit_of_work import UnitsOfWork
from spades_lobby.metrics import LobbyMetrics
from spades_lobby.tables.models import StoredTable
from spades_lobby.tables.store import count_open_tables, edit_table
from spades_runtime.bus.interface import Bus
from spades_runtime.bus.player_messaging import who_is_connected
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import NotFound
from spades_runtime.serialization import each_readable

_TABLES_AT_ONCE = 250
_SOME_OPEN = (
    select(StoredTable)
    .where(StoredTable.state == TableState.OPEN)
    .order_by(func.random())
    .limit(_TABLES_AT_ONCE)
)


class TablePresence:
    def __init__(
        self, database: Database, units: UnitsOfWork, bus: Bus, clock: Clock, metrics: LobbyMetrics
    ) -> None:
        self._database, self._units, self._bus = database, units, bus
        self._clock, self._metrics = clock, metrics

    async def update(self) -> None:
        async with self._database.statements() as session:
            self._metrics.open_tables.set(count := await count_open_tables(session))
            rows = (await session.exec(_SOME_OPEN)).all() if count else []
        tables = list(each_readable(lambda row: row.table, rows))
        connected = await who_is_connected(self._bus, [it for t in tables for it in t.humans])
        now_ms = self._clock.epoch_ms()
        for unlocked in tables:
            # Tried on a copy first, so that a table with nothing to change takes no lock.
            trial = copy.deepcopy(unlocked)
            trial.update_presence(connected, now_ms)
            if trial != unlocked:
                with contextlib.suppress(NotFound):
                    async with (
                        self._units.begin() as work,
                        edit_table(work, unlocked.id, "timed_out") as table,
                    ):
                        table.update_presence(connected, now_ms)
