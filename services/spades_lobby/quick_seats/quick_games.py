"""Starts a game for a group of tickets."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from sqlmodel import col, func, select

from spades_api.origins import Origin, OriginKind
from spades_api.players import Player
from spades_api.setup import Setup
from spades_api.start_obstacles import Obstacle
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.names.validation import DELETED_NAME, distinct_name
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.games.start_game import NewGame, start_games
from spades_lobby.games.start_steps import StartSteps
from spades_lobby.games.unit_of_work import UnitsOfWork
from spades_runtime.batching import Batcher
from spades_runtime.db.database import Database
from spades_runtime.tasks import Tasks


class QuickGames:
    def __init__(self, units: UnitsOfWork, start_steps: StartSteps, tasks: Tasks) -> None:
        self._units, self._start_steps = units, start_steps
        self._claims = Batcher(tasks, self._claim_many)

    async def start(
        self,
        game_id: str,
        queue: str,
        setup: Setup,
        seats: Sequence[Player | None],
        cancelled_ids: Collection[str],
        party_seats: Collection[int],
    ) -> Start:
        cancelled = dict.fromkeys(cancelled_ids, Obstacle.CANCELLED)
        game = NewGame(
            seats, setup, Origin(OriginKind.QUEUE, queue), game_id, cancelled, party_seats
        )
        return await self._start_steps.run(await self._claims.submit(game))

    async def _claim_many(self, games: list[NewGame]) -> list[Start]:
        theirs = col(StoredPlayer.id).in_([it.id for game in games for it in game.seats if it])
        async with self._units.begin() as work:
            # A name may have been changed since its ticket was taken.
            players = await work.session.exec(select(StoredPlayer).where(theirs))
            names = {player.id: player.public.name for player in players}
            return await start_games(
                work, [game._replace(seats=_renamed(game.seats, names)) for game in games]
            )


async def count_playing(database: Database) -> dict[str, int]:
    """By queue."""
    seated = select(Start.origin_id, func.count()).where(
        Start.game_id == StoredSeat.game_id, Start.origin_kind == OriginKind.QUEUE
    )
    async with database.statements() as session:
        return dict((await session.exec(seated.group_by(Start.origin_id))).all())


def _renamed(seats: Sequence[Player | None], names: Mapping[str, str]) -> list[Player | None]:
    renamed: list[Player | None] = []
    for player in seats:
        if player:
            taken = [other.name for other in renamed if other]
            player = replace(player, name=distinct_name(names.get(player.id, DELETED_NAME), taken))
        renamed.append(player)
    return renamed
