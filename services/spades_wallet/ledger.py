"""The one place where chips and gems move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlmodel import col, insert, select

from spades_api.wallet import Reason
from spades_runtime.clock import Clock
from spades_runtime.database import Database, Session
from spades_wallet.models import Account, Escrow, Posting, Transfer

HOUSE, ESCROW_PREFIX = "house", "escrow:"


@dataclass(frozen=True, slots=True)
class Leg:
    """What a locked account or escrow gains; negative for a loss."""

    holder: Account | Escrow
    chips: int = 0
    gems: int = 0


class Ledger:
    def __init__(self, database: Database, clock: Clock, starting_chips: int) -> None:
        self.database, self.clock, self._starting_chips = database, clock, starting_chips

    async def account(self, player_id: str) -> Account:
        async with self.database.statements() as session:
            if account := await session.get(Account, player_id):
                return account
        async with self.database.transaction() as session:
            return await self.lock(session, player_id)

    async def lock(self, session: Session, player_id: str) -> Account:
        return (await self.lock_all(session, [player_id]))[player_id]

    async def lock_all(self, session: Session, player_ids: Iterable[str]) -> dict[str, Account]:
        """An account is opened, with its starting chips, when it is first asked for."""
        # In id order, so that two games that share players can't deadlock.
        wanted = sorted(player_ids)
        these = col(Account.player_id).in_(wanted)
        locking = select(Account).where(these).order_by(Account.player_id).with_for_update()
        accounts = {account.player_id: account for account in await session.exec(locking)}
        for player_id in wanted:
            if player_id not in accounts:
                accounts[player_id] = await self._open(session, player_id)
        return accounts

    async def transfer(
        self,
        session: Session,
        key: str,
        reason: Reason,
        legs: Sequence[Leg],
        *,
        game_id: str | None = None,
        note: str = "",
    ) -> None:
        """The house takes or gives whatever the legs leave over."""
        postings = [_apply(leg, key) for leg in legs if leg.chips or leg.gems]
        if not postings:
            return
        chips, gems = -sum(leg.chips for leg in legs), -sum(leg.gems for leg in legs)
        if chips or gems:
            postings.append(_posting(key, HOUSE, chips, gems))
        now_ms = self.clock.epoch_ms()
        transfer = {"key": key, "reason": reason, "note": note, "game_id": game_id, "at_ms": now_ms}
        connection = await session.connection()
        await connection.execute(insert(Transfer), transfer)
        await connection.execute(insert(Posting), postings)

    async def _open(self, session: Session, player_id: str) -> Account:
        is_new = await session.insert_if_new(Account(player_id=player_id))
        account = await session.get_one(Account, player_id, with_for_update=True)
        if is_new:
            legs = [Leg(account, self._starting_chips)]
            await self.transfer(session, f"open:{player_id}", Reason.STARTING_CHIPS, legs)
        return account


def _apply(leg: Leg, key: str) -> dict[str, object]:
    holder = leg.holder
    holder.chips += leg.chips
    if isinstance(holder, Escrow):
        return _posting(key, ESCROW_PREFIX + holder.game_id, leg.chips, 0)
    holder.gems += leg.gems
    balance = {"chips_after": holder.chips, "gems_after": holder.gems}
    return _posting(key, holder.player_id, leg.chips, leg.gems) | balance


def _posting(key: str, account: str, chips: int, gems: int) -> dict[str, object]:
    change = {"transfer_key": key, "account": account, "chips": chips, "gems": gems}
    return change | {"chips_after": None, "gems_after": None}
