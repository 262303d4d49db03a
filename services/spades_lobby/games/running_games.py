"""The public games that are being played, which anyone can watch."""

from sqlmodel import col, select

from spades_api.game_lists import RunningGame, RunningGames
from spades_lobby.games.models import Start, StoredSeat
from spades_runtime.db.database import Database, Session
from spades_runtime.serialization import each_readable

_IS_LISTED = col(Start.listed_ms).is_not(None)


async def running_games(database: Database, limit: int) -> RunningGames:
    newest = select(Start).where(_IS_LISTED).order_by(col(Start.listed_ms).desc()).limit(limit)
    async with database.statements() as session:
        starts = await session.exec(newest)
    return RunningGames(tuple(each_readable(_running_game, starts)))


def _running_game(start: Start) -> RunningGame:
    players = tuple(start.players)
    return RunningGame(
        start.game_id, start.setup, start.origin.queue, players, start.listed_ms or 0
    )


async def public_game_of(session: Session, player_id: str) -> str | None:
    theirs = select(Start.game_id).join(StoredSeat, col(StoredSeat.game_id) == Start.game_id)
    return (await session.exec(theirs.where(StoredSeat.player_id == player_id, _IS_LISTED))).first()
