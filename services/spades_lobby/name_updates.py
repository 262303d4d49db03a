"""Replaces a name in a player's games and chairs, after a deletion, a ban or an operator's rename.

The request is a row, so any lobby finishes what another began, a page of games at a time.
"""

import asyncio
import contextlib
from collections.abc import Sequence

from sqlmodel import col, delete, select, union, update

from spades_api.players import with_name
from spades_lobby.history.models import Forfeit, Participation
from spades_lobby.names.rules import DELETED_NAME, distinct_name
from spades_lobby.players.models import NameUpdate, StoredPlayer
from spades_lobby.tables.floor import Floor
from spades_lobby.tables.models import Seat, Start, StoredTable
from spades_proto.stubs import Engine
from spades_proto.v2.engine_pb2 import RenamePlayerRequest
from spades_runtime.errors import NotFound
from spades_runtime.serialization import to_json
from spades_runtime.tasks import Tasks

GAMES_IN_A_PAGE = 100
_LEASE_MS = 10_000
_CALLER_WAITS_SECONDS = 2


class NameUpdates:
    def __init__(self, floor: Floor, engine: Engine, tasks: Tasks) -> None:
        self._floor, self._database = floor, floor.database
        self._engine, self._tasks = engine, tasks

    async def begin(self, player_id: str) -> None:
        """Waits a moment for it, which is usually enough."""
        work = self._tasks.spawn(self.carry_on(player_id))
        await asyncio.wait([work], timeout=_CALLER_WAITS_SECONDS)

    async def carry_on(self, player_id: str | None = None) -> None:
        """With all that are due, or with one player's."""
        while request := await self._claim(player_id):
            game_ids = await self._next_games(request)
            await self._rename(request.player_id, game_ids)
            await self._note_progress(request, game_ids)

    async def _claim(self, player_id: str | None) -> NameUpdate | None:
        now_ms = self._floor.clock.epoch_ms()
        due = select(NameUpdate).where(NameUpdate.due_ms <= now_ms)
        due = due.where(NameUpdate.player_id == player_id) if player_id else due
        async with self._database.transaction() as session:
            request = (await session.exec(due.limit(1).with_for_update(skip_locked=True))).first()
            if request:
                request.due_ms = now_ms + _LEASE_MS
        return request

    async def _next_games(self, request: NameUpdate) -> Sequence[str]:
        player_id = request.player_id
        theirs = union(
            select(Participation.game_id).where(Participation.player_id == player_id),
            select(Forfeit.game_id).where(Forfeit.player_id == player_id),
            select(Seat.game_id).where(Seat.player_id == player_id),
        ).subquery()
        [game_id] = theirs.c
        page = select(game_id).where(game_id > request.after_game_id).order_by(game_id)
        async with self._database.statements() as session:
            return (await session.exec(page.limit(GAMES_IN_A_PAGE))).all()

    async def _rename(self, player_id: str, game_ids: Sequence[str]) -> None:
        these = select(Start).where(col(Start.game_id).in_(game_ids)).order_by(Start.game_id)
        names_by_game = {}
        async with self._database.transaction() as session:
            player = await session.get(StoredPlayer, player_id)
            name = player.public.name if player else DELETED_NAME
            starts = (await session.exec(these.with_for_update())).all()
            for start in starts:
                others = [each.name for each in start.players if each.id != player_id]
                names_by_game[start.game_id] = shown = distinct_name(name, others)
                start.players_json = to_json(with_name(start.players, player_id, shown))
            seat = await session.get(Seat, player_id)
            table_ids = {each.table_id for each in (*starts, seat) if each and each.table_id}
            unclosed = select(StoredTable.id).where(col(StoredTable.id).in_(table_ids))
            open_table_ids = (await session.exec(unclosed)).all()
        for table_id in open_table_ids:
            with contextlib.suppress(NotFound):
                async with self._floor.table(table_id) as table:
                    if player:
                        table.rename(player_id, name)
                    else:
                        table.remove(player_id)
        if names_by_game:
            await self._engine.RenamePlayer(
                RenamePlayerRequest(player_id=player_id, names=names_by_game)
            )

    async def _note_progress(self, request: NameUpdate, game_ids: Sequence[str]) -> None:
        theirs = col(NameUpdate.player_id) == request.player_id
        this = theirs, col(NameUpdate.id) == request.id
        async with self._database.transaction() as session:
            if len(game_ids) < GAMES_IN_A_PAGE:
                await session.exec(delete(NameUpdate).where(*this))
            else:
                await session.exec(
                    update(NameUpdate).where(*this).values(after_game_id=game_ids[-1])
                )
            await session.exec(update(NameUpdate).where(theirs).values(due_ms=0))
