"""A tournament's entries: each is taken once, and then goes into the prizes or is returned."""

from collections.abc import Mapping, Sequence

from sqlmodel import func, select

from spades_api.wallet import Reason
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, Invalid
from spades_runtime.logs import log
from spades_wallet.ledger import Ledger, Leg
from spades_wallet.models import TOURNAMENT_PREFIX, Escrow, EscrowState, TournamentEntry
from spades_wallet.prices import check_funds

_IS_HELD = TournamentEntry.state == EscrowState.HELD


class TournamentEscrows:
    def __init__(self, database: Database, ledger: Ledger) -> None:
        self._database, self._ledger = database, ledger

    async def hold(self, wanted: TournamentEntry) -> None:
        async with self._database.transaction() as session:
            escrow = await _lock(session, wanted.tournament_id)
            if known := await session.get(TournamentEntry, wanted.id):
                if known.state in (EscrowState.HELD, EscrowState.PAID):
                    return
                raise Conflict("cancelled", "That entry has been withdrawn.")
            if escrow.state != EscrowState.HELD:
                raise Conflict("cancelled", "That tournament is over.")
            account = await self._ledger.lock(session, wanted.player_id)
            check_funds(account.chips, wanted.chips)
            wanted.state = EscrowState.HELD
            session.add(wanted)
            legs = [Leg(escrow, wanted.chips), Leg(account, -wanted.chips)]
            await self._ledger.transfer(
                session,
                f"enter:{wanted.id}",
                Reason.ENTRY,
                legs,
                tournament_id=wanted.tournament_id,
            )

    async def give_back(self, unwanted: TournamentEntry) -> None:
        """If it is not held, this bars a hold that is still on its way."""
        async with self._database.transaction() as session:
            escrow = await _lock(session, unwanted.tournament_id)
            if not (known := await session.get(TournamentEntry, unwanted.id)):
                unwanted.state = EscrowState.BARRED
                session.add(unwanted)
            elif known.state == EscrowState.HELD:
                await self._refund(session, escrow, [known], f"withdraw:{known.id}")

    async def settle(self, tournament_id: str, prizes: Mapping[str, int]) -> None:
        """`prizes` is by the id of each entry that played. All the others are returned."""
        theirs = select(TournamentEntry).where(TournamentEntry.tournament_id == tournament_id)
        async with self._database.transaction() as session:
            escrow = await _lock(session, tournament_id)
            if escrow.state != EscrowState.HELD:
                return
            held = {entry.id: entry for entry in await session.exec(theirs.where(_IS_HELD))}
            pot = sum(held[it].chips for it in prizes if it in held)
            if not held.keys() >= prizes.keys() or sum(prizes.values()) > pot:
                raise Invalid("bad_terms", "The prizes must come out of the entries.")
            # All at once, since two lots could be locked out of order.
            paid = [it.player_id for it in held.values() if prizes.get(it.id) != 0]
            accounts = await self._ledger.lock_all(session, paid)
            if unplayed := [entry for entry in held.values() if entry.id not in prizes]:
                await self._refund(session, escrow, unplayed, f"refund:{escrow.game_id}")
            legs = [Leg(escrow, -escrow.chips)]
            for entry_id, chips in prizes.items():
                held[entry_id].state = EscrowState.PAID
                legs += [Leg(accounts[held[entry_id].player_id], chips)] if chips else []
            escrow.state = EscrowState.PAID if prizes else EscrowState.REFUNDED
            await self._ledger.transfer(
                session, f"close:{escrow.game_id}", Reason.PRIZE, legs, tournament_id=tournament_id
            )
        log.info("escrow_closed", tournament=tournament_id, state=escrow.state)

    async def _refund(
        self, session: Session, escrow: Escrow, entries: Sequence[TournamentEntry], key: str
    ) -> None:
        accounts = await self._ledger.lock_all(session, {entry.player_id for entry in entries})
        legs = [Leg(escrow, -sum(entry.chips for entry in entries))]
        for entry in entries:
            entry.state = EscrowState.REFUNDED
            legs.append(Leg(accounts[entry.player_id], entry.chips))
        await self._ledger.transfer(
            session, key, Reason.REFUND, legs, tournament_id=entries[0].tournament_id
        )


async def chips_entered(session: Session, player_id: str) -> int:
    """What the player has in tournaments, and may yet get back."""
    theirs = select(func.sum(TournamentEntry.chips)).where(TournamentEntry.player_id == player_id)
    return int((await session.exec(theirs.where(_IS_HELD))).one() or 0)


async def _lock(session: Session, tournament_id: str) -> Escrow:
    key = TOURNAMENT_PREFIX + tournament_id
    await session.insert_if_new(Escrow(game_id=key, state=EscrowState.HELD))
    return await session.get_one(Escrow, key, with_for_update=True)
