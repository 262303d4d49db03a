"""A game's entries: taken once, and paid out or returned once."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlmodel import col, delete, func, select, update

from spades_api.wallet import Reason
from spades_economy import Outcome, Terms, award
from spades_runtime.batching import Batcher
from spades_runtime.clock import DAY_MS, Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, Invalid
from spades_runtime.logs import log
from spades_runtime.serialization import from_json, from_json_strictly, to_json
from spades_runtime.tasks import Tasks
from spades_wallet.ledger import Draft, Ledger, Leg
from spades_wallet.metrics import WalletMetrics
from spades_wallet.models import Account, Escrow, EscrowState, Posting, Transfer

_BARRED_MS = 7 * DAY_MS


class _Hold(NamedTuple):
    game_id: str
    terms: Terms
    player_ids: Sequence[str]


class Escrows:
    """The games that are held together, or paid together, share a transaction."""

    def __init__(
        self, database: Database, clock: Clock, ledger: Ledger, tasks: Tasks, metrics: WalletMetrics
    ) -> None:
        self._database, self._clock, self._ledger, self._metrics = database, clock, ledger, metrics
        self._holds, self._payouts = Batcher(tasks, self._hold_many), Batcher(tasks, self._pay_many)

    async def hold(self, game_id: str, terms: Terms, player_ids: Sequence[str]) -> list[str]:
        """Takes every entry, or none and returns who is short. A bot's id is empty."""
        if not 0 <= terms.prize <= terms.entry * len(player_ids):
            raise Invalid("bad_terms", "The prize must come out of the pot.")
        escrow = await self._holds.submit(_Hold(game_id, terms, player_ids))
        if short := from_json(escrow.short_player_ids_json, list[str]):
            return short
        if escrow.state in (EscrowState.BARRED, EscrowState.REFUNDED):
            raise Conflict("cancelled", "That game has been called off.")
        return []

    async def cancel(self, game_id: str) -> None:
        """Returns the entries. With none held, it bars a hold that is still on its way."""
        async with self._database.transaction() as session:
            await _add_barred(session, [game_id])
            escrow = (await _lock(session, [game_id]))[game_id]
            if escrow.state != EscrowState.HELD:
                return
            entry = _entry_of(escrow)
            accounts = await self._ledger.lock_all(session, filter(None, escrow.player_ids))
            legs = [Leg(account, entry) for account in accounts.values()]
            refund = self._close(escrow, EscrowState.REFUNDED, Reason.REFUND, legs)
            await self._ledger.write(session, [refund])
        self._note_closed(escrow)

    async def pay(self, game_id: str, outcome: Outcome) -> None:
        await self._payouts.submit((game_id, outcome))

    async def refund_entry(self, game_id: str, player_id: str) -> None:
        """The winners keep their prize, so the house pays."""
        key = f"refund:{game_id}:{player_id}"
        prize = select(Posting).filter_by(transfer_key=_closing_key(game_id), account=player_id)
        async with self._database.transaction() as session:
            escrow = await session.get(Escrow, game_id, with_for_update=True)
            entry = escrow and player_id in escrow.player_ids and _entry_of(escrow)
            if not (escrow and entry):
                raise Conflict("no_entry", "That player paid no entry for that game.")
            if escrow.state == EscrowState.HELD:
                raise Conflict("game_running", "That game has not been paid out. Void it instead.")
            earlier_refund = await session.get(Transfer, key)
            if earlier_refund or escrow.state != EscrowState.PAID:
                raise Conflict("already_refunded", "That player has had their entry back.")
            if (await session.exec(prize)).first():
                raise Conflict("won_the_game", "That player won, and has had their prize.")
            legs = [Leg(await self._ledger.lock(session, player_id), entry)]
            await self._ledger.transfer(session, key, Reason.REFUND, legs, game_id=game_id)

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

    async def _hold_many(self, holds: list[_Hold]) -> list[Escrow]:
        by_game = {hold.game_id: hold for hold in holds}
        async with self._database.transaction() as session:
            new_ids = await _add_barred(session, by_game)
            escrows = await _lock(session, by_game)
            new = [hold for hold in by_game.values() if hold.game_id in new_ids]
            player_ids = [it for hold in new for it in hold.player_ids if it]
            accounts = await self._ledger.lock_all(session, player_ids)
            drafts = [self._take_entries(escrows[hold.game_id], hold, accounts) for hold in new]
            await self._ledger.write(session, filter(None, drafts))
        return [escrows[hold.game_id] for hold in holds]

    def _take_entries(
        self, escrow: Escrow, hold: _Hold, accounts: Mapping[str, Account]
    ) -> Draft | None:
        game_id, terms, seats = hold
        escrow.terms_json, escrow.player_ids_json = to_json(terms), to_json([*seats])
        payers = [accounts[player_id] for player_id in sorted({*seats} - {""})]
        if short := [account.player_id for account in payers if account.chips < terms.entry]:
            escrow.short_player_ids_json = to_json(short)
            return None
        escrow.state = EscrowState.HELD
        legs = [Leg(escrow, terms.entry * len(seats)), *(Leg(it, -terms.entry) for it in payers)]
        return self._ledger.draft(f"hold:{game_id}", Reason.ENTRY, legs, game_id=game_id)

    async def _pay_many(self, results: list[tuple[str, Outcome]]) -> list[None]:
        outcomes, drafts = dict(results), []
        async with self._database.transaction() as session:
            escrows = await _lock(session, outcomes)
            held = [escrows[it] for it in outcomes if escrows[it].state == EscrowState.HELD]
            prizes = [_prizes(escrow, outcomes[escrow.game_id]) for escrow in held]
            accounts = await self._ledger.lock_all(session, (it for won in prizes for it in won))
            for escrow, won in zip(held, prizes, strict=True):
                legs = [Leg(accounts[player_id], *prize) for player_id, prize in won.items()]
                drafts.append(self._close(escrow, EscrowState.PAID, Reason.PRIZE, legs))
            await self._ledger.write(session, drafts)
        for escrow in held:
            self._note_closed(escrow)
        return [None] * len(results)

    def _close(self, escrow: Escrow, state: EscrowState, reason: Reason, legs: list[Leg]) -> Draft:
        escrow.state, game_id = state, escrow.game_id
        legs = [Leg(escrow, -escrow.chips), *legs]
        return self._ledger.draft(_closing_key(game_id), reason, legs, game_id=game_id)

    def _note_closed(self, escrow: Escrow) -> None:
        self._metrics.escrows_closed.labels(escrow.state).inc()
        log.info("escrow_closed", game=escrow.game_id, state=escrow.state)


def _closing_key(game_id: str) -> str:
    """One for a prize and for a refund, so that the database allows only one of them."""
    return f"close:{game_id}"


def _entry_of(escrow: Escrow) -> int:
    return from_json(escrow.terms_json, Terms).entry


def _prizes(escrow: Escrow, outcome: Outcome) -> dict[str, tuple[int, int]]:
    """The chips and gems of each human who won."""
    terms, seats = from_json_strictly(escrow.terms_json, Terms), escrow.player_ids
    won = award(terms, outcome)
    return {seats[seat]: (won.payouts[seat], terms.gems) for seat in won.winners if seats[seat]}


async def _add_barred(session: Session, game_ids: Collection[str]) -> set[str]:
    """Returns the games that had no escrow yet."""
    barred = [Escrow(game_id=game_id, state=EscrowState.BARRED) for game_id in sorted(game_ids)]
    return await session.insert_the_new(barred)


async def _lock(session: Session, game_ids: Collection[str]) -> dict[str, Escrow]:
    # In id order, and before any account, so that two batches can't deadlock.
    these = select(Escrow).where(col(Escrow.game_id).in_(list(game_ids))).order_by(Escrow.game_id)
    return {escrow.game_id: escrow for escrow in await session.exec(these.with_for_update())}
