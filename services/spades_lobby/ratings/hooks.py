"""Ratings follow the games that end."""

from sqlmodel import case, col, delete, update

from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Participation, Start
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.ratings.career_updates import add_to_careers
from spades_lobby.ratings.models import StoredCareer
from spades_runtime.db.database import Session


class RatingHooks(GameHooks):
    async def ended(self, work: UnitOfWork, start: Start, game: EndedGame | None) -> None:
        if game and not game.was_taken_back and (rated := await add_to_careers(work.session, game)):
            seat = col(Participation.seat)
            await work.session.exec(
                update(Participation)
                .where(col(Participation.game_id) == start.game_id)
                .values(
                    rating=case({it: rated[it].rating for it in rated}, value=seat),
                    rating_change=case({it: rated[it].change for it in rated}, value=seat),
                )
            )

    async def player_deleted(self, session: Session, player_id: str) -> None:
        await session.exec(delete(StoredCareer).where(col(StoredCareer.player_id) == player_id))
        theirs = update(Participation).where(col(Participation.player_id) == player_id)
        await session.exec(theirs.values(rating=None, rating_change=None))
