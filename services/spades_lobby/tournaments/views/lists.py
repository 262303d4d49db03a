"""Lists of tournaments: the public ones, a club's, and a player's own."""

from sqlalchemy import ColumnElement
from sqlmodel import col, func, select

from spades_api.tournaments import TournamentList, TournamentState, TournamentSummary
from spades_lobby.games.models import Start, StoredSeat
from spades_lobby.social.clubs.roster import find_own_club
from spades_lobby.tournaments.models import Entrant, EntrantState, StoredTournament
from spades_runtime.db.database import Database, Session
from spades_runtime.serialization import each_readable

MOST_COMING, MOST_PAST = 50, 10

_TAKES_PART = (col(Entrant.state) == EntrantState.ENTERED) | col(Entrant.side).is_not(None)
_ENTRANT_COUNT = (
    select(func.count())
    .where(Entrant.tournament_id == StoredTournament.id, _TAKES_PART)
    .correlate(StoredTournament)
    .scalar_subquery()
)
_ALL = select(StoredTournament, _ENTRANT_COUNT)
_IS_COMING = col(StoredTournament.due_ms).is_not(None) & (
    col(StoredTournament.state) != TournamentState.CANCELLED
)


async def public_tournaments(database: Database, reader_id: str) -> TournamentList:
    async with database.statements() as session:
        return await _listed(
            session, col(StoredTournament.public).is_(True), reader_id, with_past=False
        )


async def club_tournaments(database: Database, club_id: str, reader_id: str) -> TournamentList:
    async with database.statements() as session:
        await find_own_club(session, club_id, reader_id)
        return await _listed(session, col(StoredTournament.club_id) == club_id, reader_id)


async def own_tournaments(database: Database, player_id: str) -> TournamentList:
    entered = select(Entrant.tournament_id).where(Entrant.player_id == player_id, _TAKES_PART)
    organised = select(StoredTournament.id).where(StoredTournament.organiser_id == player_id)
    async with database.statements() as session:
        theirs = col(StoredTournament.id).in_(entered.union(organised.correlate(None)))
        return await _listed(session, theirs, player_id)


async def _listed(
    session: Session, wanted: ColumnElement[bool], reader_id: str, *, with_past: bool = True
) -> TournamentList:
    """Where there are too many, cups and the best attended are kept, so none can be crowded out."""
    best = col(StoredTournament.organiser_id).is_not(None), _ENTRANT_COUNT.desc()
    coming = await session.exec(_ALL.where(wanted, _IS_COMING).order_by(*best).limit(MOST_COMING))
    rows = sorted(coming, key=lambda it: (it[0].state == TournamentState.OPEN, it[0].due_ms))
    if with_past:
        past = _ALL.where(wanted, StoredTournament.state == TournamentState.FINISHED, ~_IS_COMING)
        rows += await session.exec(
            past.order_by(col(StoredTournament.starts_at_ms).desc()).limit(MOST_PAST)
        )
    own = select(Entrant.tournament_id).where(
        Entrant.player_id == reader_id,
        col(Entrant.tournament_id).in_([it.id for it, _ in rows]),
        Entrant.state == EntrantState.ENTERED,
    )
    entered, playing_in = set(await session.exec(own)), await _keeper_of(session, reader_id)

    def summary(row: tuple[StoredTournament, int]) -> TournamentSummary:
        (it, entrant_count), plan = row, row[0].plan
        return TournamentSummary(
            id=it.id,
            name=it.name,
            state=it.shown_state,
            format=plan.format,
            rules=plan.rules,
            entry=plan.entry,
            entrant_count=entrant_count,
            starts_at_ms=it.starts_at_ms,
            weekly=it.weekly,
            invite_path=it.invite_path,
            entered=it.id in entered,
            playing=it.id == playing_in,
        )

    return TournamentList(tuple(each_readable(summary, rows)))


async def _keeper_of(session: Session, player_id: str) -> str | None:
    """The id of whatever has given the player their seat."""
    seat = (
        select(func.coalesce(StoredSeat.reserved_by, Start.origin_id))
        .select_from(StoredSeat)
        .outerjoin(Start, col(Start.game_id) == StoredSeat.game_id)
    )
    return (await session.exec(seat.where(StoredSeat.player_id == player_id))).first()
