"""Who played which game, how it ended for them, and whether they have been told."""

from collections.abc import Collection, Iterator, Sequence

from sqlmodel import col, insert, select, tuple_, update

from spades_api.game_lists import Ending, PastGame, PastGamePage
from spades_lobby.accounts.player_store import read_player
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.models import Participation, Start, StartState
from spades_runtime.db.database import Database, Session
from spades_runtime.db.paging import PageRequest, newest_first
from spades_runtime.serialization import each_readable, from_json, to_json

HAS_STARTED = col(Start.state).in_([StartState.STARTED, StartState.ENDED])
_UNSEEN = col(Participation.result_seen).is_(False)


async def record_games(
    session: Session, ended: Sequence[tuple[Start, EndedGame | None]], now_ms: int
) -> None:
    """A start that has no game was voided, and counts toward nothing."""
    rows = [row for start, game in ended for row in _participations(start, game, now_ms)]
    to_be_told = [row["player_id"] for row in rows if not row["result_seen"]]
    # Only a player's latest result is worth interrupting them for.
    older = update(Participation).where(col(Participation.player_id).in_(to_be_told), _UNSEEN)
    connection = await session.connection()
    await connection.execute(older.values(result_seen=True))
    if rows:
        await connection.execute(insert(Participation), rows)


def _participations(
    start: Start, game: EndedGame | None, now_ms: int
) -> Iterator[dict[str, object]]:
    setup = start.setup
    for seat, player in enumerate(start.players):
        # A latecomer may not have played.
        if player.bot or (game and seat not in game.outcome.humans):
            continue
        ending, payout = _ending(game, seat) if game else (Ending.VOID, setup.terms.entry)
        yield {
            "player_id": player.id,
            "game_id": start.game_id,
            "game": setup.rules.game,
            "private": setup.private or setup.is_duplicate,  # Its score says much of the deal.
            "seat": seat,
            "ending": ending,
            "scores_json": to_json(game.outcome.scores if game else ()),
            "payout": payout,
            "taken_back": bool(game and game.was_taken_back),
            "ended_ms": now_ms,
            "result_seen": ending is Ending.FORFEITED,
        }


async def past_games(
    database: Database, player_id: str, page: PageRequest, *, with_private: bool
) -> PastGamePage:
    await read_player(database, player_id)
    theirs = select(Participation).where(Participation.player_id == player_id)
    shown = theirs if with_private else theirs.where(col(Participation.private).is_(False))
    parts, after = await newest_first(database, shown, col(Participation.id), page)
    their_starts = select(Start).where(col(Start.game_id).in_([part.game_id for part in parts]))
    async with database.statements() as session:
        starts = {start.game_id: start for start in await session.exec(their_starts)}
    games = each_readable(lambda part: _past_game(part, starts[part.game_id]), parts)
    return PastGamePage(tuple(games), after)


async def setups_of(database: Database, game_ids: Collection[str]) -> dict[str, str]:
    """The setup, as JSON, of each of these games that has started."""
    setups = select(Start.game_id, Start.setup_json).where(HAS_STARTED)
    async with database.statements() as session:
        return dict((await session.exec(setups.where(col(Start.game_id).in_(game_ids)))).all())


async def missed_games(session: Session, player_ids: Collection[str]) -> Sequence[tuple[str, str]]:
    theirs = col(Participation.player_id).in_(list(player_ids))
    missed = select(Participation.player_id, Participation.game_id).where(theirs, _UNSEEN)
    return (await session.exec(missed)).all()


async def mark_seen(database: Database, results: Sequence[tuple[str, str]]) -> None:
    """Each result is a player's id and a game's."""
    pair = tuple_(col(Participation.player_id), col(Participation.game_id))
    players = col(Participation.player_id).in_([player_id for player_id, _ in results])
    seen = update(Participation).where(players, _UNSEEN, pair.in_(results))
    async with database.statements() as session:
        await session.exec(seen.values(result_seen=True))


def _past_game(part: Participation, start: Start) -> PastGame:
    return PastGame(
        id=part.game_id,
        setup=start.setup,
        queue=start.origin.queue,
        players=tuple(start.players),
        seat=part.seat,
        ending=part.ending,
        scores=from_json(part.scores_json, tuple[int, ...]),
        payout=part.payout,
        rating_change=part.rating_change,
        ended_ms=part.ended_ms,
        taken_back=bool(part.taken_back),
    )


def _ending(game: EndedGame, seat: int) -> tuple[Ending, int]:
    if seat in game.outcome.forfeited:
        return Ending.FORFEITED, 0
    return (Ending.WON if seat in game.award.winners else Ending.LOST), game.award.payouts[seat]
