"""Adds a finished game to its players' careers."""

from collections.abc import Sequence

from sqlmodel import col, select

from spades_economy import Outcome, award
from spades_lobby.history.models import StoredCareer
from spades_lobby.history.ratings import BOT, ESTABLISHED_AFTER_GAMES, NEWCOMER, Skill, skill_after
from spades_lobby.players.models import StoredPlayer
from spades_lobby.tables.models import Start
from spades_rules import NO_FEATS, Feats, GameKind
from spades_runtime.database import Session
from spades_runtime.documents import from_json, to_json


def new_career(player_id: str, game: GameKind) -> StoredCareer:
    return StoredCareer(
        player_id=player_id,
        game=game,
        games=0,
        wins=0,
        feats_json=to_json(NO_FEATS),
        rated_games=0,
        mu=NEWCOMER.mu,
        sigma=NEWCOMER.sigma,
        rating=None,
        established=False,
    )


async def add_to_careers(
    session: Session, start: Start, outcome: Outcome, feats: Sequence[Feats]
) -> dict[int, tuple[int, int]]:
    """Returns each rated seat's new rating, and its change. Only quick seats are rated."""
    rules, ratings = start.setup.rules, {}
    winners = award(start.setup.terms, outcome).winners
    # Only one who forfeited has been free to delete their account. Nothing is kept for them.
    deleted = await _deleted(session, {start.players[seat].id for seat in outcome.forfeited})
    by_player = await _lock(session, set(start.human_ids) - deleted, rules.game)
    by_player |= {player_id: new_career(player_id, rules.game) for player_id in deleted}
    careers = [by_player.get(player.id) for player in start.players]
    skills = [Skill(career.mu, career.sigma) if career else BOT for career in careers]
    for seat, career in enumerate(careers):
        if career is None or career.player_id in deleted:
            continue
        career.games, career.wins = career.games + 1, career.wins + (seat in winners)
        career.feats_json = to_json(from_json(career.feats_json, Feats) + feats[seat])
        if start.queue:
            skill = skill_after(seat, skills, rules.sides, winners)
            career.mu, career.sigma, career.rating = skill.mu, skill.sigma, skill.rating
            career.rated_games += 1
            career.established = career.rated_games >= ESTABLISHED_AFTER_GAMES
            ratings[seat] = skill.rating, skill.rating - skills[seat].rating
    return ratings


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
