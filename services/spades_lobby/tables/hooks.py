"""A hosted table follows its game."""

import contextlib
from collections.abc import Mapping, Sequence

from sqlmodel import col, select

from spades_api.start_obstacles import Obstacle
from spades_api.tables import TableState
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.tables.models import StoredTable
from spades_lobby.tables.store import edit_table
from spades_runtime.errors import NotFound


class TableHooks(GameHooks):
    async def started(self, work: UnitOfWork, start: Start) -> None:
        if table_id := start.origin.table_id:
            async with edit_table(work, table_id) as table:
                table.state = TableState.PLAYING

    async def aborted(
        self, work: UnitOfWork, start: Start, obstacles: Mapping[str, Obstacle]
    ) -> None:
        if table_id := start.origin.table_id:
            async with edit_table(work, table_id, Obstacle.NOT_ENOUGH_CHIPS) as table:
                table.reopen()
                for player_id, obstacle in obstacles.items():
                    if obstacle == Obstacle.NOT_ENOUGH_CHIPS:
                        table.remove(player_id)

    async def forfeited(self, work: UnitOfWork, start: Start, player_id: str) -> None:
        if table_id := start.origin.table_id:
            with contextlib.suppress(NotFound):
                async with edit_table(work, table_id) as table:
                    if table.game_id == start.game_id:
                        table.remove(player_id)

    async def ended(self, work: UnitOfWork, start: Start, game: EndedGame | None) -> None:
        if table_id := start.origin.table_id:
            async with edit_table(work, table_id) as table:
                for seat in game.outcome.forfeited if game else ():
                    table.remove(start.players[seat].id)
                table.offer_rematch(work.now_ms)

    async def player_renamed(
        self, work: UnitOfWork, player_id: str, name: str | None, starts: Sequence[Start]
    ) -> None:
        seat = await work.session.get(StoredSeat, player_id)
        table_ids = {start.origin.table_id for start in starts} | {seat and seat.reserved_by}
        existing = select(StoredTable.id).where(col(StoredTable.id).in_(table_ids - {None}))
        locked = await work.session.exec(existing.order_by(StoredTable.id).with_for_update())
        for table_id in locked.all():
            async with edit_table(work, table_id) as table:
                if name:
                    table.rename(player_id, name)
                else:
                    table.remove(player_id)
