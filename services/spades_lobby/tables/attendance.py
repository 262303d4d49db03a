"""Keeps track of who is connected at the open tables, and closes the deserted ones."""

import asyncio
import contextlib
import copy
from collections.abc import Iterable

from sqlmodel import func, select

from spades_api.tables import TableState
from spades_lobby.metrics import LobbyMetrics
from spades_lobby.tables.floor import Floor, count_open_tables
from spades_lobby.tables.models import StoredTable
from spades_runtime.bus.interface import Bus, NoAnswer
from spades_runtime.bus.presence import ask_presence
from spades_runtime.errors import NotFound
from spades_runtime.serialization import each_readable

_TABLES_IN_A_ROUND = 250


async def who_is_connected(bus: Bus, player_ids: Iterable[str]) -> dict[str, bool]:
    """A player of whom it can't be told is left out."""
    connected = {}

    async def ask(player_id: str) -> None:
        with contextlib.suppress(NoAnswer):
            presence = await ask_presence(bus, player_id)
            connected[player_id] = presence is not None and not presence.silent

    await asyncio.gather(*map(ask, player_ids))
    return connected


async def take_attendance(floor: Floor, metrics: LobbyMetrics) -> None:
    is_open = StoredTable.state == TableState.OPEN
    some = select(StoredTable).where(is_open).order_by(func.random())
    async with floor.database.statements() as session:
        metrics.open_tables.set(await count_open_tables(session))
        rows = (await session.exec(some.limit(_TABLES_IN_A_ROUND))).all()
    tables = list(each_readable(lambda row: row.table, rows))
    connected = await who_is_connected(floor.bus, [each for t in tables for each in t.humans])
    now_ms = floor.clock.epoch_ms()
    for seen in tables:
        trial = copy.deepcopy(seen)
        trial.take_attendance(connected, now_ms)
        if trial != seen:
            with contextlib.suppress(NotFound):
                async with floor.table(seen.id, "timed_out") as table:
                    table.take_attendance(connected, now_ms)
