"""The games that were played at a club's tables, and in its tournaments."""

from sqlmodel import col, select

from spades_api.clubs import ClubGame, ClubGamePage
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Start
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_lobby.social.clubs.models import Membership, StoredClub, StoredClubGame
from spades_lobby.social.clubs.roster import IS_MEMBER, find_own_club
from spades_lobby.tables.models import StoredTable
from spades_runtime.db.database import Database
from spades_runtime.db.paging import PageRequest, newest_first
from spades_runtime.serialization import each_readable, from_json, to_json


class ClubHooks(GameHooks):
    """List these before the tables' hooks, which close a table that everyone has left."""

    async def ended(self, work: UnitOfWork, start: Start, game: EndedGame | None) -> None:
        if not (game and start.origin.table_id and start.setup.private):
            return
        its_club = select(StoredTable.club_id).where(StoredTable.id == start.origin.table_id)
        if club_id := (await work.session.exec(its_club)).first():
            await add_club_game(work, club_id, game)


async def add_club_game(work: UnitOfWork, club_id: str, game: EndedGame) -> None:
    # Locked, so that a season's standings never change once it is closed.
    if club := await work.session.get(StoredClub, club_id, with_for_update=True):
        # A duplicate's score means nothing alone, and would tell the slower tables of the deal.
        is_scored = not game.start.setup.is_duplicate
        played = StoredClubGame(
            club_id=club.id,
            game_id=game.start.game_id,
            season=club.season if is_scored and len(game.outcome.humans) > 1 else None,
            scores_json=to_json(game.outcome.scores if is_scored else ()),
            ended_ms=work.now_ms,
        )
        work.session.add(played)


async def club_games(
    database: Database, club_id: str, player_id: str, page: PageRequest
) -> ClubGamePage:
    async with database.statements() as session:
        await find_own_club(session, club_id, player_id)
    theirs = select(StoredClubGame).where(StoredClubGame.club_id == club_id)
    games, following = await newest_first(database, theirs, StoredClubGame.number, page)
    their_starts = select(Start).where(col(Start.game_id).in_([it.game_id for it in games]))
    async with database.statements() as session:
        starts = {start.game_id: start for start in await session.exec(their_starts)}
    listed = each_readable(lambda it: _public(it, starts[it.game_id]), games)
    return ClubGamePage(tuple(listed), following)


async def is_own_clubs_game(database: Database, game_id: str, player_id: str) -> bool:
    found = select(StoredClubGame.number).where(
        StoredClubGame.game_id == game_id,
        Membership.club_id == StoredClubGame.club_id,
        Membership.player_id == player_id,
        IS_MEMBER,
    )
    async with database.statements() as session:
        return (await session.exec(found)).first() is not None


def _public(game: StoredClubGame, start: Start) -> ClubGame:
    scores = from_json(game.scores_json, tuple[int, ...])
    return ClubGame(game.game_id, start.setup, tuple(start.players), scores, game.ended_ms)
