"""A player's careers, as anyone may see them."""

from sqlmodel import col, func, select

from spades_api.game_lists import Ending
from spades_api.ratings import Career, Profile, RatingPoint
from spades_lobby.accounts.player_store import read_player
from spades_lobby.games.models import Participation
from spades_lobby.games.running_games import public_game_of
from spades_lobby.ratings.career_updates import new_career
from spades_lobby.ratings.models import StoredCareer
from spades_rules import GameKind, Stats
from spades_runtime.db.database import Database, Session
from spades_runtime.serialization import from_json

_RATINGS_SHOWN = 100


async def profile_of(database: Database, player_id: str) -> Profile:
    player = await read_player(database, player_id)
    async with database.statements() as session:
        found = await session.exec(select(StoredCareer).where(StoredCareer.player_id == player_id))
        stored = {career.game: career for career in found}
        careers = [
            await _career(session, stored.get(game) or new_career(player_id, game))
            for game in GameKind
        ]
        return Profile(player.public, tuple(careers), await public_game_of(session, player_id))


async def _career(session: Session, career: StoredCareer) -> Career:
    rated = select(Participation.game_id, Participation.rating, Participation.ended_ms).where(
        Participation.player_id == career.player_id,
        Participation.game == career.game,
        col(Participation.rating).is_not(None),
    )
    latest = rated.order_by(col(Participation.id).desc()).limit(_RATINGS_SHOWN)
    points = (await session.exec(latest)).all() if career.rated_games else []
    return Career(
        game=career.game,
        games=career.games,
        wins=career.wins,
        feats=from_json(career.feats_json, Stats),
        rating=career.rating,
        rated_games=career.rated_games,
        provisional=not career.established,
        ratings=tuple(RatingPoint(game, rating or 0, at) for game, rating, at in reversed(points)),
        private_games=await _count_private(session, career),
    )


async def _count_private(session: Session, career: StoredCareer) -> int:
    if career.games == career.rated_games:
        return 0
    private = select(func.count()).where(
        Participation.player_id == career.player_id,
        Participation.game == career.game,
        col(Participation.private),
        Participation.ending != Ending.VOID,
    )
    return (await session.exec(private)).one()
