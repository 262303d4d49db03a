"""Replaces a name in a player's games, after a deletion, a ban or an operator's rename.

The request is a row, so any lobby finishes what another began, a page of games at a time.
"""

import asyncio
from collections.abc import Sequence

from sqlmodel import col, delete, select, union, update

from spades_api.players import with_name
from spades_lobby.accounts.models import NameUpdate, StoredPlayer
from spades_lobby.accounts.names.validation import DELETED_NAME, distinct_name
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import LINKS_TO_GAMES, Start
from spades_lobby.games.unit_of_work import UnitsOfWork
from spades_proto.stubs import Engine
from spades_proto.v2.engine_pb2 import RenamePlayerRequest
from spades_runtime.db.database import Database
from spades_runtime.serialization import to_json
from spades_runtime.tasks import Tasks

GAMES_IN_A_PAGE = 100
_LEASE_MS = 10_000
_CALLER_WAITS_SECONDS = 2


class NameUpdates:
    def __init__(
        self,
        database: Database,
        units: UnitsOfWork,
        engine: Engine,
        tasks: Tasks,
        hooks: Sequence[GameHooks],
    ) -> None:
        self._database, self._units = database, units
        self._engine, self._tasks, self._hooks = engine, tasks, hooks

    async def begin(self, player_id: str) -> None:
        """Starts on one player's games, and waits a moment, which is usually enough to finish."""
        work = self._tasks.spawn(self.run(player_id))
        await asyncio.wait([work], timeout=_CALLER_WAITS_SECONDS)

    async def run(self, player_id: str | None = None) -> None:
        """Works through all requests that are due, or one player's."""
        while request := await self._claim(player_id):
            game_ids = await self._next_games(request)
            starts = await self._rename(request.player_id, game_ids)
            # An unfinished start may have the old name on its way to the engine. If so, the page
            # is done again when the lease runs out.
            if all(start.resume_ms is None for start in starts):
                await self._note_progress(request, game_ids)

    async def _claim(self, player_id: str | None) -> NameUpdate | None:
        one = select(NameUpdate).limit(1).with_for_update(skip_locked=True)
        one = one.where(NameUpdate.player_id == player_id) if player_id else one
        async with self._units.begin() as work:
            due = await work.session.exec(one.where(NameUpdate.due_ms <= work.now_ms))
            if request := due.first():
                request.due_ms = work.now_ms + _LEASE_MS
        return request

    async def _next_games(self, request: NameUpdate) -> Sequence[str]:
        player_id = request.player_id
        theirs = union(
            *(select(link.game_id).where(link.player_id == player_id) for link in LINKS_TO_GAMES)
        ).subquery()
        [game_id] = theirs.c
        page = select(game_id).where(game_id > request.after_game_id).order_by(game_id)
        async with self._database.statements() as session:
            return (await session.exec(page.limit(GAMES_IN_A_PAGE))).all()

    async def _rename(self, player_id: str, game_ids: Sequence[str]) -> Sequence[Start]:
        these = select(Start).where(col(Start.game_id).in_(game_ids)).order_by(Start.game_id)
        names_by_game = {}
        async with self._units.begin() as work:
            player = await work.session.get(StoredPlayer, player_id)
            name = player.public.name if player else None
            starts = (await work.session.exec(these.with_for_update())).all()
            for start in starts:
                others = [each.name for each in start.players if each.id != player_id]
                names_by_game[start.game_id] = shown = distinct_name(name or DELETED_NAME, others)
                start.players_json = to_json(with_name(start.players, player_id, shown))
            for hooks in self._hooks:
                await hooks.player_renamed(work, player_id, name, starts)
        if names_by_game:
            await self._engine.RenamePlayer(
                RenamePlayerRequest(player_id=player_id, names=names_by_game)
            )
        return starts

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
