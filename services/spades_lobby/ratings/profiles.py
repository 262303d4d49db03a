"""A player's careers, as anyone may see them."""

from collections.abc import Collection

from sqlmodel import col, func, select

from spades_api.game_lists import Ending
from spades_api.ratings import Career, Profile, RatingPoint
from spades_lobby.accounts.player_store import read_player
from spades_lobby.games.models import Participation
from spades_lobby.games.running_games import public_game_of
from spades_lobby.ratings.career_updates import new_career
from spades_lobby.ratings.models import StoredCareer
from spades_lobby.ratings.proven_players import PROVEN_AFTER_GAMES
from spades_lobby.ratings.skill_model import ESTABLISHED_AFTER_GAMES, NEWCOMER
from spades_rules import GameKind, Stats
from spades_runtime.db.database import Database, Session
from spades_runtime.serialization import from_json

_RATINGS_SHOWN = 100


async def profile_of(database: Database, player_id: str) -> Profile:
    player = await read_player(database, player_id)
    async with database.statements() as session:
        found = await session.exec(select(StoredCareer).where(StoredCareer.player_id == player_id))
        stored = {career.game: career for career in found}
        finished = sum(career.finished_games for career in stored.values())
        careers = [
            await _career(session, stored.get(game) or new_career(player_id, game), finished)
            for game in GameKind
        ]
        return Profile(player.public, tuple(careers), await public_game_of(session, player_id))


async def ratings_of(session: Session, player_ids: Collection[str]) -> dict[str, dict[str, int]]:
    """By player and kind of game, with a newcomer's where they have none."""
    ratings = {it: dict.fromkeys(map(str, GameKind), NEWCOMER.rating) for it in player_ids}
    theirs = select(StoredCareer.player_id, StoredCareer.game, StoredCareer.rating).where(
        col(StoredCareer.player_id).in_(list(player_ids))
    )
    for player_id, game, rating in await session.exec(theirs):
        if rating is not None:
            ratings[player_id][game] = rating
    return ratings


async def _career(session: Session, career: StoredCareer, finished_games: int) -> Career:
    rated = select(Participation.game_id, Participation.rating, Participation.ended_ms).where(
        Participation.player_id == career.player_id,
        Participation.game == career.game,
        col(Participation.rating).is_not(None),
    )
    latest = rated.order_by(col(Participation.id).desc()).limit(_RATINGS_SHOWN)
    points = (await session.exec(latest)).all() if career.rated_games else []
    games_left = max(
        1, ESTABLISHED_AFTER_GAMES - career.rated_games, PROVEN_AFTER_GAMES - finished_games
    )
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
        provisional_games_left=0 if career.established else games_left,
    )


async def _count_private(session: Session, career: StoredCareer) -> int:
    if career.games == career.rated_games:
        return 0
    private = select(func.count()).where(
        Participation.player_id == career.player_id,
        Participation.game == career.game,
        col(Participation.private),
        Participation.ending != Ending.VOID,
        col(Participation.taken_back).is_not(True),
    )
    return (await session.exec(private)).one()
