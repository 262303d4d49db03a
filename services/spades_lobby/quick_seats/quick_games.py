"""Starts a game for a group of tickets."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlmodel import col, func, select

from spades_api.origins import Origin, OriginKind
from spades_api.players import Player
from spades_api.setup import Setup
from spades_api.start_obstacles import Obstacle
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.names.validation import DELETED_NAME, distinct_name
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.games.start_game import start_game
from spades_lobby.games.start_steps import StartSteps
from spades_lobby.games.unit_of_work import UnitsOfWork
from spades_runtime.db.database import Database, Session


class QuickGames:
    def __init__(self, units: UnitsOfWork, start_steps: StartSteps) -> None:
        self._units, self._start_steps = units, start_steps

    async def start(
        self,
        game_id: str,
        queue: str,
        setup: Setup,
        seats: Sequence[Player | None],
        cancelled_ids: Collection[str],
    ) -> Start:
        async with self._units.begin() as work:
            start = await start_game(
                work,
                await _with_current_names(work.session, seats),
                setup,
                Origin(OriginKind.QUEUE, queue),
                game_id=game_id,
                obstacles=dict.fromkeys(cancelled_ids, Obstacle.CANCELLED),
            )
        return await self._start_steps.run(start)


async def count_playing(database: Database) -> dict[str, int]:
    """By queue."""
    seated = select(Start.origin_id, func.count()).where(
        Start.game_id == StoredSeat.game_id, Start.origin_kind == OriginKind.QUEUE
    )
    async with database.statements() as session:
        return dict((await session.exec(seated.group_by(Start.origin_id))).all())


async def _with_current_names(
    session: Session, seats: Sequence[Player | None]
) -> list[Player | None]:
    """A name may have been changed since its ticket was taken."""
    theirs = col(StoredPlayer.id).in_([player.id for player in seats if player])
    names = {it.id: it.public.name for it in await session.exec(select(StoredPlayer).where(theirs))}
    renamed: list[Player | None] = []
    for player in seats:
        if player:
            taken = [other.name for other in renamed if other]
            player = replace(player, name=distinct_name(names.get(player.id, DELETED_NAME), taken))
        renamed.append(player)
    return renamed
