"""A club's standings, which start afresh with each season."""

from sqlmodel import col, func, select

from spades_api.clubs import ClubStanding, Season
from spades_api.game_lists import Ending
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.games.models import Participation
from spades_lobby.social.clubs.models import StoredClubGame
from spades_lobby.social.clubs.roster import find_own_club, find_roster
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict, NotFound


async def read_season(database: Database, club_id: str, player_id: str, number: int) -> Season:
    games, wins = func.count(), func.count().filter(col(Participation.ending) == Ending.WON)
    tallies = select(StoredPlayer, games, wins).where(
        StoredClubGame.club_id == club_id,
        StoredClubGame.season == number,
        Participation.game_id == StoredClubGame.game_id,
        Participation.player_id == StoredPlayer.id,
    )
    best_first = tallies.group_by(StoredPlayer.id).order_by(wins.desc(), games, StoredPlayer.name)
    async with database.statements() as session:
        club = await find_own_club(session, club_id, player_id)
        if number > club.season:
            raise NotFound.of("season")
        rows = (await session.exec(best_first)).all()
    ranks: dict[tuple[int, int], int] = {}
    standings = tuple(
        ClubStanding(ranks.setdefault((played, won), place), player.public, played, won)
        for place, (player, played, won) in enumerate(rows, start=1)
    )
    return Season(number, number < club.season, standings)


async def close_season(database: Database, club_id: str, player_id: str, number: int) -> None:
    """A game counts toward the season in which it ends. Closing one twice does nothing more."""
    its_games = select(StoredClubGame.number).where(
        StoredClubGame.club_id == club_id, StoredClubGame.season == number
    )
    async with database.transaction() as session:
        roster = await find_roster(session, club_id, lock=True)
        roster.check_admin(player_id)
        if not (await session.exec(its_games.limit(1))).first():
            raise Conflict("season_empty", "No game has counted toward that season yet.")
        roster.club.season = max(roster.club.season, number + 1)
