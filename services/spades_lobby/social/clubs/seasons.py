"""A club's standings, which start afresh with each season."""

from collections.abc import Sequence

from sqlmodel import col, func, select

from spades_api.clubs import ClubStanding, Season
from spades_api.game_lists import Ending
from spades_api.players import Avatar, Player
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.names.validation import DELETED_NAME
from spades_lobby.games.models import Participation
from spades_lobby.social.clubs.models import FinalStanding, Membership, StoredClub, StoredClubGame
from spades_lobby.social.clubs.roster import IS_MEMBER, find_own_club, lock_as_admin
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, NotFound


async def read_season(database: Database, club_id: str, player_id: str, number: int) -> Season:
    kept = select(FinalStanding).where(
        FinalStanding.club_id == club_id, FinalStanding.season == number
    )
    async with database.statements() as session:
        club = await find_own_club(session, club_id, player_id)
        if number > club.season:
            raise NotFound.of("season")
        is_closed = number < club.season
        lines = (await session.exec(kept)).all() if is_closed else await _so_far(session, club)
        theirs = col(StoredPlayer.id).in_([line.player_id for line in lines])
        players = {
            it.id: it.public for it in await session.exec(select(StoredPlayer).where(theirs))
        }
    return Season(number, is_closed, _ranked(lines, players))


async def close_season(database: Database, club_id: str, player_id: str, number: int) -> None:
    """A game counts toward the season in which it ends. Closing one twice does nothing more."""
    async with database.transaction() as session:
        club = (await lock_as_admin(session, club_id, player_id)).club
        if number > club.season:
            raise NotFound.of("season")
        if number == club.season:
            if not (lines := await _so_far(session, club)):
                raise Conflict("season_empty", "No game has counted toward this season yet.")
            session.add_all(lines)
            club.season += 1


async def _so_far(session: Session, club: StoredClub) -> list[FinalStanding]:
    """Of today's members only, so that an admin can take a cheat out of the standings."""
    wins = func.count().filter(col(Participation.ending) == Ending.WON)
    tallies = select(Participation.player_id, func.count(), wins).where(
        StoredClubGame.club_id == club.id,
        StoredClubGame.season == club.season,
        Participation.game_id == StoredClubGame.game_id,
        Membership.club_id == club.id,
        Membership.player_id == Participation.player_id,
        IS_MEMBER,
    )
    return [
        FinalStanding(club_id=club.id, season=club.season, player_id=each, games=games, wins=won)
        for each, games, won in await session.exec(tallies.group_by(Participation.player_id))
    ]


def _ranked(lines: Sequence[FinalStanding], players: dict[str, Player]) -> tuple[ClubStanding, ...]:
    best_first = sorted(lines, key=lambda line: (-line.wins, line.games, line.player_id))
    ranks: dict[tuple[int, int], int] = {}
    return tuple(
        ClubStanding(
            rank=ranks.setdefault((line.games, line.wins), place),
            player=players.get(line.player_id)
            or Player(line.player_id, DELETED_NAME, Avatar.FOX, bot=False),
            games=line.games,
            wins=line.wins,
        )
        for place, line in enumerate(best_first, start=1)
    )
