"""What leaving quick seats costs: a wait before the next, and the partner who was left."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from sqlmodel import col, select

from spades_api.origins import OriginKind
from spades_lobby.games.models import Forfeit, Start
from spades_runtime.clock import DAY_MS, MINUTE_MS, SKEW_MS
from spades_runtime.db.database import Database

_WAIT_MINUTES = (0, 2, 10, 30)  # After the first in a day, the second, the third, and any more.


class Penalty(NamedTuple):
    wait_ms: int
    left_partner_ids: list[str]


async def penalties_of(
    database: Database, player_ids: Collection[str], now_ms: int
) -> dict[str, Penalty]:
    """Only of the players who have one."""
    recent = select(Forfeit).where(
        col(Forfeit.player_id).in_(list(player_ids)),
        col(Forfeit.excused).is_(False),
        Start.game_id == Forfeit.game_id,
        Start.origin_kind == OriginKind.QUEUE,
        col(Forfeit.at_ms).between(now_ms - DAY_MS, now_ms + SKEW_MS),
    )
    by_player = defaultdict(list)
    async with database.statements() as session:
        for forfeit in await session.exec(recent.order_by(col(Forfeit.at_ms))):
            by_player[forfeit.player_id].append(forfeit)
    return {player_id: _penalty(forfeits, now_ms) for player_id, forfeits in by_player.items()}


def _penalty(forfeits: list[Forfeit], now_ms: int) -> Penalty:
    minutes = _WAIT_MINUTES[min(len(forfeits), len(_WAIT_MINUTES)) - 1]
    wait_ms = max(0, minutes * MINUTE_MS - max(0, now_ms - forfeits[-1].at_ms))
    return Penalty(wait_ms, [each.partner_id for each in forfeits if each.partner_id])
