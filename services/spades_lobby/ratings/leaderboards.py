"""The rated players of one game, best first, a page at a time. Equal ratings share a rank."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement
from sqlmodel import col, func, select, tuple_

from spades_api.ratings import Leader, Leaderboard
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.ratings.models import StoredCareer
from spades_lobby.ratings.skill_model import ESTABLISHED_AFTER_GAMES
from spades_rules import GameKind
from spades_runtime.db.database import Database, Session
from spades_runtime.db.paging import PageRequest, bad_cursor

_ORDER = col(StoredCareer.established), col(StoredCareer.rating), col(StoredCareer.player_id)
_CURSOR = re.compile(r"([01])_(-?[0-9]{1,6})_([0-9a-f]{24})")

_Row = tuple[StoredCareer, StoredPlayer]


async def leaderboard_of(
    database: Database, game: GameKind, page: PageRequest, player_id: str
) -> Leaderboard:
    ranked = select(StoredCareer, StoredPlayer).where(*_is_ranked(game))
    following = ranked.where(tuple_(*_ORDER) < _read_cursor(page.after)) if page.after else ranked
    in_order = following.order_by(*(column.desc() for column in _ORDER))
    async with database.statements() as session:
        found = (await session.exec(in_order.limit(page.limit + 1))).all()
        own = (await session.exec(ranked.where(StoredCareer.player_id == player_id))).all()
        leaders = await _with_ranks(session, found[: page.limit])
        me = next(iter(await _with_ranks(session, own)), None)
    after = _cursor(found[-2][0]) if len(found) > page.limit else None
    return Leaderboard(game, leaders, ESTABLISHED_AFTER_GAMES, after, me)


def _is_ranked(game: GameKind) -> Iterator[ColumnElement[bool]]:
    yield col(StoredCareer.game) == game
    yield col(StoredCareer.rating).is_not(None)
    yield col(StoredPlayer.id) == StoredCareer.player_id
    yield col(StoredPlayer.banned).is_(False)


async def _with_ranks(session: Session, rows: Sequence[_Row]) -> tuple[Leader, ...]:
    """The rows follow one another in the order, and the first may share the rank of those above."""
    if not rows:
        return ()
    first = _key(rows[0][0])
    counts = select(func.count(), func.count().filter(tuple_(*_ORDER[:2]) > first[:2]))
    above = counts.where(*_is_ranked(rows[0][0].game), tuple_(*_ORDER) > first)
    earlier, better = (await session.exec(above)).one()
    ranks, leaders = {first[:2]: better + 1}, []
    for place, (career, player) in enumerate(rows, earlier + 1):
        rank, rating = ranks.setdefault(_key(career)[:2], place), career.rating or 0
        leaders.append(
            Leader(rank, player.public, rating, career.rated_games, not career.established)
        )
    return tuple(leaders)


def _key(career: StoredCareer) -> tuple[Any, ...]:
    return career.established, career.rating, career.player_id


def _cursor(career: StoredCareer) -> str:
    return f"{career.established:d}_{career.rating}_{career.player_id}"


def _read_cursor(after: str) -> tuple[bool, int, str]:
    if not (match := _CURSOR.fullmatch(after)):
        raise bad_cursor()
    return match[1] == "1", int(match[2]), match[3]
