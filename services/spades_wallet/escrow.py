"""A game's entries: taken once, and paid out or returned once."""

from collections.abc import Sequence

from sqlmodel import col, delete, func, select, update

from spades_api.wallet import Reason
from spades_economy import Outcome, Terms, award
from spades_runtime.clock import DAY_MS, Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, Invalid
from spades_runtime.logs import log
from spades_runtime.serialization import from_json, from_json_strictly, to_json
from spades_wallet.ledger import Ledger, Leg
from spades_wallet.metrics import WalletMetrics
from spades_wallet.models import Escrow, EscrowState

_BARRED_MS = 7 * DAY_MS


class Escrows:
    def __init__(
        self, database: Database, clock: Clock, ledger: Ledger, metrics: WalletMetrics
    ) -> None:
        self._database, self._clock, self._ledger, self._metrics = database, clock, ledger, metrics

    async def hold(self, game_id: str, terms: Terms, player_ids: Sequence[str]) -> list[str]:
        """Takes every entry, or none and returns who is short. A bot's id is empty."""
        if not 0 <= terms.prize <= terms.entry * len(player_ids):
            raise Invalid("bad_terms", "The prize must come out of the pot.")
        async with self._database.transaction() as session:
            escrow, is_new = await _lock(session, game_id)
            if is_new:
                escrow.terms_json, escrow.player_ids_json = to_json(terms), to_json([*player_ids])
                await self._take_entries(session, escrow, terms.entry)
        if short := from_json(escrow.short_player_ids_json, list[str]):
            return short
        if escrow.state in (EscrowState.BARRED, EscrowState.REFUNDED):
            raise Conflict("cancelled", "That game has been called off.")
        return []

    async def cancel(self, game_id: str) -> None:
        """Returns the entries. With none held, it bars a hold that is still on its way."""
        async with self._database.transaction() as session:
            escrow, _ = await _lock(session, game_id)
            if escrow.state != EscrowState.HELD:
                return
            entry = from_json(escrow.terms_json, Terms).entry
            accounts = await self._ledger.lock_all(session, filter(None, escrow.player_ids))
            legs = [Leg(account, entry) for account in accounts.values()]
            await self._close(session, escrow, EscrowState.REFUNDED, Reason.REFUND, legs)
        self._note_closed(escrow)

    async def pay(self, game_id: str, outcome: Outcome) -> None:
        async with self._database.transaction() as session:
            escrow = await session.get_one(Escrow, game_id, with_for_update=True)
            if escrow.state != EscrowState.HELD:
                return
            terms, seats = from_json_strictly(escrow.terms_json, Terms), escrow.player_ids
            won = award(terms, outcome)
            prizes = {seats[seat]: won.payouts[seat] for seat in won.winners if seats[seat]}
            accounts = await self._ledger.lock_all(session, prizes)
            legs = [Leg(accounts[player], chips, terms.gems) for player, chips in prizes.items()]
            await self._close(session, escrow, EscrowState.PAID, Reason.PRIZE, legs)
        self._note_closed(escrow)

    async def measure(self) -> None:
        async with self._database.statements() as session:
            held = select(func.sum(Escrow.chips)).where(Escrow.state == EscrowState.HELD)
            self._metrics.escrow_chips.set((await session.exec(held)).one() or 0)

    async def clear_barred(self) -> None:
        """They moved no chips, and no hold can still be on its way after a week."""
        now_ms, barred = self._clock.epoch_ms(), col(Escrow.state) == EscrowState.BARRED
        found_ms = col(Escrow.found_barred_ms)
        async with self._database.statements() as session:
            await session.exec(delete(Escrow).where(barred, found_ms < now_ms - _BARRED_MS))
            await session.exec(
                update(Escrow).where(barred, found_ms.is_(None)).values(found_barred_ms=now_ms)
            )

    async def _take_entries(self, session: Session, escrow: Escrow, entry: int) -> None:
        game_id, seats = escrow.game_id, escrow.player_ids
        accounts = await self._ledger.lock_all(session, filter(None, seats))
        if short := [player for player, account in accounts.items() if account.chips < entry]:
            escrow.short_player_ids_json = to_json(short)
            return
        escrow.state = EscrowState.HELD
        legs = [Leg(escrow, entry * len(seats)), *(Leg(each, -entry) for each in accounts.values())]
        await self._ledger.transfer(session, f"hold:{game_id}", Reason.ENTRY, legs, game_id=game_id)

    async def _close(
        self, session: Session, escrow: Escrow, state: EscrowState, reason: Reason, legs: list[Leg]
    ) -> None:
        escrow.state, game_id = state, escrow.game_id
        legs = [Leg(escrow, -escrow.chips), *legs]
        # One key for a prize and for a refund, so that the database allows only one of them.
        await self._ledger.transfer(session, f"close:{game_id}", reason, legs, game_id=game_id)

    def _note_closed(self, escrow: Escrow) -> None:
        self._metrics.escrows_closed.labels(escrow.state).inc()
        log.info("escrow_closed", game=escrow.game_id, state=escrow.state)


async def _lock(session: Session, game_id: str) -> tuple[Escrow, bool]:
    is_new = await session.insert_if_new(Escrow(game_id=game_id, state=EscrowState.BARRED))
    return await session.get_one(Escrow, game_id, with_for_update=True), is_new
