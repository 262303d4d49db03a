"""Reads and edits stored tables. An edit also moves the players' seats, and tells the players."""

import contextlib
from collections.abc import AsyncIterator

from sqlmodel import func, select

from spades_api.server_frames import TableChanged, TableLeft, encode
from spades_api.start_obstacles import Obstacle
from spades_api.tables import TableState
from spades_lobby.games.seats import cancel_reservations, reserve_seat, seats_of
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.tables.hosted_table import HostedTable
from spades_lobby.tables.models import StoredTable
from spades_proto import subjects
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_runtime.db.database import Session
from spades_runtime.errors import NotFound
from spades_runtime.ids import read_code

_REASONS_FOR_LEAVING = {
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


@contextlib.asynccontextmanager
async def edit_table(
    work: UnitOfWork, table_id: str, reason: str = "left"
) -> AsyncIterator[HostedTable]:
    """Locks the table, and saves it afterwards. Whoever loses their seat is told the `reason`."""
    session = work.session
    row = await find_table(session, table_id, lock=True)
    before, table = row.table, row.table
    yield table
    if table == before:
        return
    # Otherwise only a timer has been set.
    if table.public(work.now_ms) != before.public(work.now_ms):
        table.version += 1
        await cancel_reservations(session, before.seated_ids - table.seated_ids, table.id)
        for player_id in table.seated_ids - before.seated_ids:
            await reserve_seat(session, player_id, table.id)
        await _announce(work, before, table, reason)
    if table.is_deserted:
        await session.delete(row)
    else:
        row.rewrite(table)


async def _announce(work: UnitOfWork, before: HostedTable, table: HostedTable, reason: str) -> None:
    changed = PlayerMessage(frame=encode(TableChanged(table.public(work.now_ms))))
    left = PlayerMessage(frame=encode(TableLeft(table.id, reason, _REASONS_FOR_LEAVING[reason])))
    everyone = {*before.humans, *table.humans}
    # A player whose place is only kept for a rematch may have sat down at another table since.
    elsewhere = await seats_of(work.session, everyone - table.seated_ids)
    for player_id in everyone - elsewhere.keys():
        work.send_to_player(player_id, changed if player_id in table.humans else left)
    if before.is_listed or table.is_listed:
        work.publish(subjects.TABLES_CHANGED)
