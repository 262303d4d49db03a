"""Who played which game, how it ended for them, and whether they have been told."""

from collections.abc import Collection, Sequence

from sqlmodel import col, insert, select, tuple_, update

from spades_economy import Outcome, award
from spades_lobby.history.models import Ending, Participation
from spades_lobby.tables.models import Start
from spades_runtime.database import Database, Session

_UNSEEN = col(Participation.result_seen).is_(False)


async def record_game(session: Session, start: Start, outcome: Outcome | None, now_ms: int) -> None:
    """A game with no outcome was voided."""
    rows, to_be_told = [], []
    for seat, player in enumerate(start.players):
        if not player.bot:
            ending, payout = _ending(start, outcome, seat)
            part = {"player_id": player.id, "game_id": start.game_id, "seat": seat}
            result = {"ending": ending, "payout": payout, "ended_ms": now_ms}
            rows.append(part | result | {"result_seen": ending is Ending.FORFEITED})
            to_be_told += [] if ending is Ending.FORFEITED else [player.id]
    # Only a player's latest result is worth interrupting them for.
    older = update(Participation).where(col(Participation.player_id).in_(to_be_told), _UNSEEN)
    await session.exec(older.values(result_seen=True))
    await (await session.connection()).execute(insert(Participation), rows)


async def missed_games(session: Session, player_ids: Collection[str]) -> Sequence[tuple[str, str]]:
    theirs = col(Participation.player_id).in_(list(player_ids))
    missed = select(Participation.player_id, Participation.game_id).where(theirs, _UNSEEN)
    return (await session.exec(missed)).all()


async def mark_seen(database: Database, sightings: Sequence[tuple[str, str]]) -> None:
    """Each sighting is a player's id and a game's."""
    pair = tuple_(col(Participation.player_id), col(Participation.game_id))
    players = col(Participation.player_id).in_([player_id for player_id, _ in sightings])
    seen = update(Participation).where(players, _UNSEEN, pair.in_(sightings))
    async with database.statements() as session:
        await session.exec(seen.values(result_seen=True))


def _ending(start: Start, outcome: Outcome | None, seat: int) -> tuple[Ending, int]:
    if outcome is None:
        return Ending.VOID, start.setup.terms.entry
    if seat in outcome.forfeited:
        return Ending.FORFEITED, 0
    won = award(start.setup.terms, outcome)
    return (Ending.WON if seat in won.winners else Ending.LOST), won.payouts[seat]
