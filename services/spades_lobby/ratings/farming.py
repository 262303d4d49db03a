"""Finds the players whose past games with someone at this table limit what it can earn them."""

from collections.abc import Sequence

from sqlalchemy import bindparam
from sqlalchemy.orm import aliased
from sqlmodel import col, func, or_, select

from spades_api.game_lists import Ending
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.models import Participation
from spades_rules import GameKind
from spades_runtime.clock import DAY_MS, SKEW_MS
from spades_runtime.db.database import Session

MEETINGS_IN_A_DAY = 3
_EXCUSE_COUNTS_FOR_MS = 7 * DAY_MS

_OWN, _OTHER = Participation, aliased(Participation)
_REGULARS = (
    select(_OWN.player_id, _OTHER.player_id)
    .where(col(_OWN.player_id).in_(bindparam("ids")), col(_OWN.rating).is_not(None))
    .where(col(_OWN.ended_ms).between(bindparam("since_ms"), bindparam("until_ms")))
    .where(_OTHER.game_id == _OWN.game_id, col(_OTHER.player_id).in_(bindparam("ids")))
    .where(or_(_OWN.game != GameKind.PAIRS, _OWN.seat % 2 != _OTHER.seat % 2))
    .group_by(_OWN.player_id, _OTHER.player_id)
    .having(func.count() >= MEETINGS_IN_A_DAY)
)


async def met_too_often(session: Session, games: Sequence[EndedGame]) -> set[str]:
    """The players who have had their day's rated games against one of these opponents."""
    pairs = {
        (game.players[seat].id, game.players[other].id)
        for game in games
        for seat in game.outcome.humans
        for other in game.human_opponents(seat)
    }
    if not pairs:
        return set()
    now_ms = games[0].ended_ms
    window = {"since_ms": now_ms - DAY_MS, "until_ms": now_ms + SKEW_MS}
    regulars = await session.exec(_REGULARS, params={"ids": [*dict(pairs)], **window})
    return {one for one, two in regulars if (one, two) in pairs}


async def lately_excused(session: Session, games: Sequence[EndedGame]) -> set[str]:
    """The players whose brought partner has lately spared them a rated loss, by leaving first."""
    pairs = {
        (game.players[seat].id, game.players[partner].id)
        for game in games
        for seat in game.outcome.humans
        for partner in game.brought_partner(seat)
    }
    if not pairs:
        return set()
    excuses = select(_OWN.player_id, _OTHER.player_id).where(
        col(_OWN.player_id).in_([*dict(pairs)]),
        _OWN.ended_ms > games[0].ended_ms - _EXCUSE_COUNTS_FOR_MS,
        _OWN.ending == Ending.FORFEITED,
        col(_OWN.rating).is_(None),
        _OTHER.game_id == _OWN.game_id,
        _OTHER.seat == (_OWN.seat + 2) % 4,
        _OTHER.ending == Ending.FORFEITED,
        col(_OTHER.rating).is_not(None),
    )
    return {one for one, two in await session.exec(excuses) if (one, two) in pairs}
