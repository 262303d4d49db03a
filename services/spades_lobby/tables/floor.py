"""Changes to who sits where: one transaction, and then its news.

Rows are locked in one order: a table, then a start, then seats.
"""

import contextlib
from collections.abc import AsyncIterator

from sqlmodel import col, delete, func, select

from spades_api.server_frames import TableChanged, TableLeft, encode
from spades_api.start_obstacles import Obstacle
from spades_api.tables import TableState
from spades_lobby.tables.hosted_table import HostedTable
from spades_lobby.tables.models import Seat, StoredTable
from spades_proto import subjects
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_runtime.bus.interface import Bus
from spades_runtime.bus.presence import send_to_player
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, NotFound
from spades_runtime.ids import read_code

FAREWELLS = {
    "left": "You have left the table.",
    "removed": "The host has removed you from the table.",
    "timed_out": "Your seat at the table is no longer kept for you.",
    Obstacle.NOT_ENOUGH_CHIPS: Obstacle.NOT_ENOUGH_CHIPS.message,
}


async def find_table(session: Session, table_id: str, *, lock: bool = False) -> StoredTable:
    query = select(StoredTable).where(StoredTable.id == read_code(table_id))
    if row := (await session.exec(query.with_for_update() if lock else query)).first():
        return row
    raise NotFound("no_such_table", "There is no such table. It may have closed.")


async def count_open_tables(session: Session) -> int:
    is_open = StoredTable.state == TableState.OPEN
    return (await session.exec(select(func.count()).where(is_open))).one()


class Change:
    def __init__(self, session: Session, now_ms: int) -> None:
        self.session, self.now_ms = session, now_ms
        self.news: list[tuple[str, PlayerMessage]] = []
        self.alters_the_list = False

    @contextlib.asynccontextmanager
    async def table(self, table_id: str, farewell: str = "left") -> AsyncIterator[HostedTable]:
        """Locks a table to be edited. Whoever loses their seat is told `farewell`."""
        row = await find_table(self.session, table_id, lock=True)
        before, table = row.table, row.table
        yield table
        if table == before:
            return
        if table.as_seen() != before.as_seen():  # Otherwise only a timer has been set.
            table.version += 1
            await self._move_seats(before, table)
            await self._announce(before, table, farewell)
        if table.is_deserted:
            await self.session.delete(row)
        else:
            row.rewrite(table)

    async def _move_seats(self, before: HostedTable, table: HostedTable) -> None:
        if gone := before.seated_ids - table.seated_ids:
            here = col(Seat.player_id).in_(gone), col(Seat.table_id) == table.id
            await self.session.exec(delete(Seat).where(*here))
        for player_id in table.seated_ids - before.seated_ids:
            if not await self.session.insert_if_new(Seat(player_id=player_id, table_id=table.id)):
                raise Conflict(Obstacle.SEATED, Obstacle.SEATED.message)

    async def _announce(self, before: HostedTable, table: HostedTable, farewell: str) -> None:
        changed = PlayerMessage(frame=encode(TableChanged(table.as_seen())))
        left = PlayerMessage(frame=encode(TableLeft(table.id, farewell, FAREWELLS[farewell])))
        everyone = {*before.humans, *table.humans}
        # Whoever has only a chair kept here may have sat down at another table since.
        for player_id in everyone - await self._seated(everyone - table.seated_ids):
            self.news.append((player_id, changed if player_id in table.humans else left))
        self.alters_the_list |= before.is_listed or table.is_listed

    async def _seated(self, player_ids: set[str]) -> set[str]:
        seated = select(Seat.player_id).where(col(Seat.player_id).in_(player_ids))
        return set(await self.session.exec(seated)) if player_ids else set()


class Floor:
    def __init__(self, database: Database, bus: Bus, clock: Clock) -> None:
        self.database, self.bus, self.clock = database, bus, clock

    @contextlib.asynccontextmanager
    async def change(self) -> AsyncIterator[Change]:
        async with self.database.transaction() as session:
            change = Change(session, self.clock.epoch_ms())
            yield change
        for player_id, news in change.news:
            await send_to_player(self.bus, player_id, news)
        if change.alters_the_list:
            await self.bus.publish(subjects.TABLES_CHANGED, b"")

    @contextlib.asynccontextmanager
    async def table(self, table_id: str, farewell: str = "left") -> AsyncIterator[HostedTable]:
        async with self.change() as change, change.table(table_id, farewell) as table:
            yield table

    async def read_table(self, table_id: str) -> HostedTable:
        async with self.database.statements() as session:
            return (await find_table(session, table_id)).table
