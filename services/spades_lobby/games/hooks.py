"""How a feature hears of what happens to games."""

from collections.abc import Mapping, Sequence

from spades_api.start_obstacles import Obstacle
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.models import Start
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_runtime.db.database import Session


class GameHooks:
    """A feature overrides what it needs, and is listed in `app.py`.

    Every hook is called for games of every origin. All but the first run in the core's
    transaction, so they commit with it, and may wait for nothing but the database.
    """

    async def find_obstacles(self, start: Start) -> dict[str, Obstacle]:
        """Before any entry is taken. An obstacle for any player's id aborts the start."""
        return {}

    async def started(self, work: UnitOfWork, start: Start) -> None:
        """The engine has the game. If it ends before a lobby notes that, only `ended` is called."""

    async def aborted(
        self, work: UnitOfWork, start: Start, obstacles: Mapping[str, Obstacle]
    ) -> None:
        """The game will never start. With no `obstacles`, a service was down."""

    async def forfeited(self, work: UnitOfWork, start: Start, player_id: str) -> None:
        """It may be called more than once, and after `ended`."""

    async def ended(self, work: UnitOfWork, start: Start, game: EndedGame | None) -> None:
        """Called once, with the seats and their reservations freed. A void game has no `game`."""

    async def all_ended(self, work: UnitOfWork, games: Sequence[EndedGame]) -> None:
        """After `ended`, for work that is cheaper in bulk. No two of the games share a player."""

    async def player_renamed(
        self, work: UnitOfWork, player_id: str, name: str | None, starts: Sequence[Start]
    ) -> None:
        """Called for each page of the player's games. A deleted player has no `name`."""

    async def player_deleted(self, session: Session, player_id: str) -> None:
        """Removes what the feature keeps about the player, or raises a refusal.

        It is not called for the guests who never played, whom `retention.py` deletes in bulk.
        """
