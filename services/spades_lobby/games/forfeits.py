"""Records who has left which game early."""

from collections.abc import Collection

from sqlmodel import col, update

from spades_lobby.games.models import Forfeit, Start
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_runtime.db.database import Session


async def record_forfeits(
    work: UnitOfWork, start: Start, seats: Collection[int], excused: Collection[int]
) -> None:
    players, rules = start.players, start.setup.rules
    for seat in sorted(seats):
        partner = rules.partner_of(seat)
        forfeit = Forfeit(
            player_id=players[seat].id,
            game_id=start.game_id,
            at_ms=work.now_ms,
            excused=seat in excused,
            partner_id=None if partner is None or players[partner].bot else players[partner].id,
        )
        await work.session.insert_if_new(forfeit)


async def excuse_forfeits(session: Session, start: Start) -> None:
    theirs = col(Forfeit.player_id).in_(start.human_ids), col(Forfeit.game_id) == start.game_id
    await session.exec(update(Forfeit).where(*theirs).values(excused=True))
