"""What leaving quick seats costs: a wait before the next, and the partner who was left."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from sqlmodel import col, delete, select, update

from spades_lobby.history.models import Forfeit
from spades_lobby.tables.models import Start, StartState
from spades_runtime.clock import DAY_MS, MINUTE_MS, SKEW_MS, Clock
from spades_runtime.db.database import Database, Session

_WAIT_MINUTES = (0, 2, 10, 30)  # After the first in a day, the second, the third, and any more.


class Penalty(NamedTuple):
    wait_ms: int
    left_partner_ids: list[str]


async def record_forfeits(
    session: Session, start: Start, seats: Collection[int], excused: Collection[int], now_ms: int
) -> None:
    players, rules = start.players, start.setup.rules
    for seat in sorted(seats):
        partner = rules.partner_of(seat)
        forfeit = Forfeit(
            player_id=players[seat].id,
            game_id=start.game_id,
            at_ms=now_ms,
            penalised=bool(start.queue) and seat not in excused,
            partner_id=None if partner is None or players[partner].bot else players[partner].id,
        )
        await session.insert_if_new(forfeit)


async def pardon_forfeits(session: Session, start: Start) -> None:
    """For a game that was voided."""
    theirs = col(Forfeit.player_id).in_(start.human_ids), col(Forfeit.game_id) == start.game_id
    await session.exec(update(Forfeit).where(*theirs).values(penalised=False))


async def penalties_of(
    database: Database, player_ids: Collection[str], now_ms: int
) -> dict[str, Penalty]:
    """Only of the players who have one."""
    recent = select(Forfeit).where(
        col(Forfeit.player_id).in_(list(player_ids)),
        col(Forfeit.penalised).is_(True),
        col(Forfeit.at_ms).between(now_ms - DAY_MS, now_ms + SKEW_MS),
    )
    by_player = defaultdict(list)
    async with database.statements() as session:
        for forfeit in await session.exec(recent.order_by(col(Forfeit.at_ms))):
            by_player[forfeit.player_id].append(forfeit)
    return {player_id: _penalty(forfeits, now_ms) for player_id, forfeits in by_player.items()}


async def clear_old_forfeits(database: Database, clock: Clock) -> None:
    """One in a running game stays, since nothing else leads from its player to that game."""
    has_ended = select(Start).where(
        Start.game_id == Forfeit.game_id, Start.state == StartState.ENDED
    )
    old = col(Forfeit.at_ms) < clock.epoch_ms() - DAY_MS, has_ended.exists()
    async with database.statements() as session:
        await session.exec(delete(Forfeit).where(*old))


def _penalty(forfeits: list[Forfeit], now_ms: int) -> Penalty:
    minutes = _WAIT_MINUTES[min(len(forfeits), len(_WAIT_MINUTES)) - 1]
    wait_ms = max(0, minutes * MINUTE_MS - max(0, now_ms - forfeits[-1].at_ms))
    return Penalty(wait_ms, [each.partner_id for each in forfeits if each.partner_id])
