"""Adds finished games to their players' careers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sqlmodel import col, select

from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.ratings.farming import lately_excused, met_too_often
from spades_lobby.ratings.models import StoredCareer
from spades_lobby.ratings.proven_players import proven_among
from spades_lobby.ratings.skill_model import (
    BOT,
    ESTABLISHED_AFTER_GAMES,
    NEWCOMER,
    Skill,
    against_a_provisional,
    skill_after,
)
from spades_rules import NO_STATS, GameKind, Stats
from spades_runtime.db.database import Session
from spades_runtime.serialization import from_json, to_json


class NewRating(NamedTuple):
    game_id: str
    player_id: str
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


async def add_to_careers(session: Session, games: Sequence[EndedGame]) -> list[NewRating]:
    """No two of the games may share a player. Returns the ratings for which they count."""
    # Only one who forfeited has been free to delete their account. Nothing is kept for them.
    forfeited = {game.players[seat].id for game in games for seat in game.outcome.forfeited}
    deleted = await _deleted(session, forfeited)
    # Not a latecomer who left or never had a hand: a career would outlast their deletion.
    kinds = {
        game.players[seat].id: game.start.setup.rules.game
        for game in games
        for seat in game.outcome.humans
    }
    living = await _lock(session, {it: kind for it, kind in kinds.items() if it not in deleted})
    careers = {it: living.get(it) or new_career(it, kind) for it, kind in kinds.items()}
    rated = [game for game in games if game.start.setup.rated]
    regulars, excused = await met_too_often(session, rated), await lately_excused(session, rated)
    ratings = [rating for game in games for rating in _add_game(game, careers, regulars, excused)]
    await _establish(session, living.values())
    return [rating for rating in ratings if rating.player_id in living]


def _add_game(
    game: EndedGame, by_player: Mapping[str, StoredCareer], regulars: set[str], excused: set[str]
) -> Iterator[NewRating]:
    start = game.start
    careers = {seat: by_player[game.players[seat].id] for seat in game.outcome.humans}
    skills = _new_skills(game, careers, regulars, excused) if start.setup.rated else {}
    for seat, career in careers.items():
        career.games, career.wins = career.games + 1, career.wins + (seat in game.award.winners)
        career.feats_json = to_json(from_json(career.feats_json, Stats) + game.stats[seat])
        if start.origin.queue and not game.was_cut_short and seat not in game.quitters:
            career.finished_games += 1
        if skill := skills.get(seat):
            change = skill.rating - _skill_of(career).rating
            career.mu, career.sigma, career.rating = skill.mu, skill.sigma, skill.rating
            career.rated_games += 1
            yield NewRating(start.game_id, career.player_id, skill.rating, change)


def _new_skills(
    game: EndedGame, careers: Mapping[int, StoredCareer], regulars: set[str], excused: set[str]
) -> dict[int, Skill]:
    """Of the seats for which this game counts."""
    before = [_skill_of(careers[it]) if it in careers else BOT for it in range(len(game.players))]
    unrated = {*game.excused} & {*game.outcome.forfeited}
    unrated |= {seat for seat, career in careers.items() if career.player_id in regulars}
    after = {}
    for seat in careers.keys() - unrated:
        after[seat] = skill_after(seat, before, game.outcome.sides, game.award.winners)
        # A partner whom one has brought could forfeit each losing game, and so excuse the loss.
        others = game.human_opponents(seat) + game.brought_partner(seat)
        if careers[seat].player_id in excused or not all(careers[it].established for it in others):
            after[seat] = against_a_provisional(before[seat], after[seat])
    return after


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


async def _lock(session: Session, kinds: Mapping[str, GameKind]) -> dict[str, StoredCareer]:
    """Each player's career in their kind of game."""
    if not kinds:
        return {}
    # In id order: someone who forfeits and plays on can be in two games that end at once.
    await session.insert_the_new([new_career(it, kinds[it]) for it in sorted(kinds)])
    theirs = select(StoredCareer).where(
        col(StoredCareer.player_id).in_(kinds), col(StoredCareer.game).in_({*kinds.values()})
    )
    in_order = theirs.order_by(StoredCareer.player_id, StoredCareer.game)
    careers = await session.exec(in_order.with_for_update())
    return {it.player_id: it for it in careers if it.game == kinds[it.player_id]}
