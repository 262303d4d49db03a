"""Adds a finished game to its players' careers."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from sqlalchemy.orm import aliased
from sqlmodel import col, func, or_, select

from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.models import Participation
from spades_lobby.ratings.models import StoredCareer
from spades_lobby.ratings.skill_model import (
    BOT,
    ESTABLISHED_AFTER_GAMES,
    NEWCOMER,
    Skill,
    against_a_provisional,
    skill_after,
)
from spades_rules import NO_STATS, GameKind, Stats
from spades_runtime.clock import DAY_MS, SKEW_MS
from spades_runtime.db.database import Session
from spades_runtime.serialization import from_json, to_json

PROVEN_AFTER_GAMES = 10
MEETINGS_IN_A_DAY = 3


class NewRating(NamedTuple):
    rating: int
    change: int


def new_career(player_id: str, game: GameKind) -> StoredCareer:
    return StoredCareer(
        player_id=player_id,
        game=game,
        games=0,
        wins=0,
        feats_json=to_json(NO_STATS),
        rated_games=0,
        mu=NEWCOMER.mu,
        sigma=NEWCOMER.sigma,
        rating=None,
        established=False,
    )


async def proven_among(session: Session, player_ids: Collection[str]) -> set[str]:
    proven = (
        select(StoredCareer.player_id)
        .where(col(StoredCareer.player_id).in_(list(player_ids)))
        .group_by(StoredCareer.player_id)
        .having(func.sum(StoredCareer.finished_games) >= PROVEN_AFTER_GAMES)
    )
    return set(await session.exec(proven)) if player_ids else set()


async def add_to_careers(session: Session, game: EndedGame) -> dict[int, NewRating]:
    """Returns the new rating of each seat for which the game counts."""
    start, kind = game.start, game.start.setup.rules.game
    # Only one who forfeited has been free to delete their account. Nothing is kept for them.
    deleted = await _deleted(session, {game.players[seat].id for seat in game.outcome.forfeited})
    # Not a latecomer who left or never had a hand: a career would outlast their deletion.
    played = {game.players[seat].id for seat in game.outcome.humans}
    by_player = await _lock(session, played - deleted, kind)
    by_player |= {player_id: new_career(player_id, kind) for player_id in deleted}
    careers = {seat: by_player[game.players[seat].id] for seat in game.outcome.humans}
    living = {seat: it for seat, it in careers.items() if it.player_id not in deleted}
    skills = await _new_skills(session, game, careers) if start.setup.rated else {}
    ratings = {}
    for seat, career in living.items():
        career.games, career.wins = career.games + 1, career.wins + (seat in game.award.winners)
        career.feats_json = to_json(from_json(career.feats_json, Stats) + game.stats[seat])
        if start.origin.queue and not game.was_cut_short and seat not in game.quitters:
            career.finished_games += 1
        if skill := skills.get(seat):
            ratings[seat] = NewRating(skill.rating, skill.rating - _skill_of(career).rating)
            career.mu, career.sigma, career.rating = skill.mu, skill.sigma, skill.rating
            career.rated_games += 1
    await _establish(session, living.values())
    return ratings


async def _new_skills(
    session: Session, game: EndedGame, careers: Mapping[int, StoredCareer]
) -> dict[int, Skill]:
    """Of the seats for which this game counts."""
    before = [_skill_of(careers[it]) if it in careers else BOT for it in range(len(game.players))]
    unrated = {*game.excused} & {*game.outcome.forfeited} | await _met_too_often(session, game)
    after = {}
    for seat in careers.keys() - unrated:
        after[seat] = skill_after(seat, before, game.outcome.sides, game.award.winners)
        if not all(careers[other].established for other in game.human_opponents(seat)):
            after[seat] = against_a_provisional(before[seat], after[seat])
    return after


async def _met_too_often(session: Session, game: EndedGame) -> set[int]:
    """The seats that have had their day's rated games against one of these opponents."""
    pairs = {
        (game.players[seat].id, game.players[other].id): seat
        for seat in game.outcome.humans
        for other in game.human_opponents(seat)
    }
    if not pairs:
        return set()
    own, other, ids = Participation, aliased(Participation), game.start.human_ids
    were_opponents = or_(own.game != GameKind.PAIRS, own.seat % 2 != other.seat % 2)
    regulars = (
        select(own.player_id, other.player_id)
        .where(col(own.player_id).in_(ids), col(own.rating).is_not(None))
        .where(col(own.ended_ms).between(game.ended_ms - DAY_MS, game.ended_ms + SKEW_MS))
        .where(other.game_id == own.game_id, col(other.player_id).in_(ids), were_opponents)
        .group_by(own.player_id, other.player_id)
        .having(func.count() >= MEETINGS_IN_A_DAY)
    )
    return {pairs[one, two] for one, two in await session.exec(regulars) if (one, two) in pairs}


async def _establish(session: Session, careers: Iterable[StoredCareer]) -> None:
    """Only a proven player's, or an account could be established by a minute of forfeits."""
    due = [it for it in careers if it.rated_games >= ESTABLISHED_AFTER_GAMES and not it.established]
    proven = await proven_among(session, [career.player_id for career in due])
    for career in due:
        career.established = career.player_id in proven


def _skill_of(career: StoredCareer) -> Skill:
    return Skill(career.mu, career.sigma)


async def _deleted(session: Session, player_ids: set[str]) -> set[str]:
    """The others can't be deleted until this transaction ends."""
    if not player_ids:
        return set()
    living = select(StoredPlayer.id).where(col(StoredPlayer.id).in_(player_ids))
    return player_ids - set(await session.exec(living.with_for_update(read=True, key_share=True)))


async def _lock(session: Session, player_ids: set[str], game: GameKind) -> dict[str, StoredCareer]:
    if not player_ids:
        return {}
    # In id order: someone who forfeits and plays on can be in two games that end at once.
    await session.insert_the_new([new_career(each, game) for each in sorted(player_ids)])
    theirs = select(StoredCareer).where(
        col(StoredCareer.player_id).in_(player_ids), StoredCareer.game == game
    )
    careers = await session.exec(theirs.order_by(StoredCareer.player_id).with_for_update())
    return {career.player_id: career for career in careers}
