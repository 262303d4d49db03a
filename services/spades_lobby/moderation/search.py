"""Finds players, games, clubs and tournaments for the staff."""

import re
import unicodedata
from typing import Any

from sqlalchemy import ColumnElement
from sqlmodel import col, func, or_, select

from spades_api.staff import Account, FoundClub, FoundTournament, SearchResults
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.names.validation import username_key
from spades_lobby.games.models import Start
from spades_lobby.games.past_games import HAS_STARTED
from spades_lobby.social.clubs.models import StoredClub
from spades_lobby.tournaments.models import StoredTournament
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict, Invalid, NotFound

_MOST_OF_A_KIND = 20


def account_of(player: StoredPlayer) -> Account:
    return Account(
        id=player.id,
        name=player.name,
        username=player.username,
        role=player.role,
        banned=player.banned,
        banned_until_ms=player.banned_until_ms,
        joined_ms=player.created_ms,
    )


async def search(database: Database, query: str) -> SearchResults:
    """The shortest names come first, so that a whole name is not crowded out by longer ones."""
    if not (words := _tidied(query)):
        raise Invalid("bad_request", "Give a name, a username, an id or a link to search for.")
    ids = re.findall("[0-9a-f]{24}", words.lower())
    key = username_key(words)
    has_username = col(StoredPlayer.username_key).contains(key or words, autoescape=True)

    def matching(kind: Any, *or_else: ColumnElement[bool]) -> Any:
        found = select(kind).where(or_(kind.id.in_(ids), _contains(kind.name, words), *or_else))
        return found.order_by(func.length(kind.name), kind.id).limit(_MOST_OF_A_KIND)

    games = select(Start.game_id).where(col(Start.game_id).in_(ids), HAS_STARTED)
    async with database.statements() as session:
        players = [
            *await session.exec(select(StoredPlayer).where(StoredPlayer.username_key == key)),
            *await session.exec(matching(StoredPlayer, has_username)),
        ]
        return SearchResults(
            players=tuple(dict.fromkeys(map(account_of, players)))[:_MOST_OF_A_KIND],
            game_ids=tuple(await session.exec(games)),
            clubs=tuple(
                FoundClub(it.id, it.name) for it in await session.exec(matching(StoredClub))
            ),
            tournaments=tuple(
                FoundTournament(it.id, it.name, it.shown_state, it.created_ms)
                for it in await session.exec(matching(StoredTournament))
            ),
        )


async def find_player(database: Database, query: str) -> str:
    """By id, username or name. A name can be anyone's, so it must match one player only."""
    words = _tidied(query)
    named = or_(StoredPlayer.username_key == username_key(words), StoredPlayer.name == words)
    async with database.statements() as session:
        if player := await session.get(StoredPlayer, words.lower()):
            return player.id
        found = (await session.exec(select(StoredPlayer).where(named).limit(_MOST_OF_A_KIND))).all()
    if not found:
        raise NotFound("no_such_player", f"No player has the id, username or name {query!r}.")
    if len(found) > 1:
        choices = ", ".join(f"{each.id} ({each.username or 'guest'})" for each in found)
        raise Conflict("ambiguous", f"Several players match; name one by id: {choices}.")
    return found[0].id


async def list_staff(database: Database) -> list[Account]:
    staff = select(StoredPlayer).where(col(StoredPlayer.role).is_not(None))
    async with database.statements() as session:
        return [*map(account_of, await session.exec(staff.order_by(StoredPlayer.username_key)))]


def _tidied(query: str) -> str:
    return " ".join(unicodedata.normalize("NFC", query).replace("\0", " ").split())


def _contains(name: Any, words: str) -> ColumnElement[bool]:
    """SQLite ignores the case of ASCII letters only, so the usual spellings are each tried."""
    spellings = {words, words.lower(), words.upper(), words.title(), words.capitalize()}
    distinct = {words} if words.isascii() else spellings
    return or_(*(name.icontains(each, autoescape=True) for each in sorted(distinct)))
