"""Ratings follow the games that end."""

from collections.abc import Sequence

from sqlalchemy import bindparam
from sqlmodel import col, delete, update

from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Participation
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.ratings.career_updates import add_to_careers
from spades_lobby.ratings.models import StoredCareer
from spades_runtime.db.database import Session

_NOTE_RATING = update(Participation).where(
    col(Participation.game_id) == bindparam("of_game"),
    col(Participation.player_id) == bindparam("of_player"),
)


class RatingHooks(GameHooks):
    async def all_ended(self, work: UnitOfWork, games: Sequence[EndedGame]) -> None:
        counted = [game for game in games if not game.was_taken_back]
        rows = [
            {"of_game": game_id, "of_player": player_id, "rating": rating, "rating_change": change}
            for game_id, player_id, rating, change in await add_to_careers(work.session, counted)
        ]
        if rows:
            await (await work.session.connection()).execute(_NOTE_RATING, rows)

    async def player_deleted(self, session: Session, player_id: str) -> None:
        await session.exec(delete(StoredCareer).where(col(StoredCareer.player_id) == player_id))
        theirs = update(Participation).where(col(Participation.player_id) == player_id)
        await session.exec(theirs.values(rating=None, rating_change=None))
