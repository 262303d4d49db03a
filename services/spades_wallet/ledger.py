"""The one place where chips and gems move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlmodel import col, insert, select

from spades_api.wallet import Reason
from spades_runtime.batching import Batcher
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.tasks import Tasks
from spades_wallet.models import Account, Escrow, Posting, Transfer

HOUSE, ESCROW_PREFIX = "house", "escrow:"

_Values = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Leg:
    """What a locked account or escrow gains; negative for a loss."""

    holder: Account | Escrow
    chips: int = 0
    gems: int = 0


@dataclass(frozen=True, slots=True)
class Draft:
    """A transfer that its holders' balances show already, and that has yet to be written."""

    transfer: _Values
    postings: list[_Values]


class Ledger:
    def __init__(self, database: Database, clock: Clock, tasks: Tasks, starting_chips: int) -> None:
        self._database, self._clock, self._starting_chips = database, clock, starting_chips
        self._reader = Batcher(tasks, self._read_accounts)

    async def account(self, player_id: str) -> Account:
        return await self._reader.submit(player_id)

    async def lock(self, session: Session, player_id: str) -> Account:
        return (await self.lock_all(session, [player_id]))[player_id]

    async def lock_all(self, session: Session, player_ids: Iterable[str]) -> dict[str, Account]:
        """An account is opened, with its starting chips, when it is first asked for."""
        # In id order, so that two games that share players can't deadlock.
        wanted = sorted(set(player_ids))
        these = col(Account.player_id).in_(wanted)
        locking = select(Account).where(these).order_by(Account.player_id).with_for_update()
        accounts = {account.player_id: account for account in await session.exec(locking)}
        if new := [player_id for player_id in wanted if player_id not in accounts]:
            await self._open(session, new)
            accounts = {account.player_id: account for account in await session.exec(locking)}
        return accounts

    async def transfer(
        self, session: Session, key: str, reason: Reason, legs: Sequence[Leg], **about: str | None
    ) -> None:
        """Drafts and writes one transfer."""
        await self.write(session, [self.draft(key, reason, legs, **about)])

    def draft(
        self,
        key: str,
        reason: Reason,
        legs: Sequence[Leg],
        *,
        game_id: str | None = None,
        tournament_id: str | None = None,
        note: str | None = None,
    ) -> Draft:
        """The house takes or gives whatever the legs leave over."""
        postings = [_apply(leg, key) for leg in legs if leg.chips or leg.gems]
        chips, gems = -sum(leg.chips for leg in legs), -sum(leg.gems for leg in legs)
        if chips or gems:
            postings.append(_posting(key, HOUSE, chips, gems))
        transfer = {
            "key": key,
            "reason": reason,
            "note": note or "",
            "game_id": game_id,
            "tournament_id": tournament_id,
            "at_ms": self._clock.epoch_ms(),
        }
        return Draft(transfer, postings)

    async def write(self, session: Session, drafts: Iterable[Draft]) -> None:
        """In the transaction that holds the locks."""
        if drafts := [draft for draft in drafts if draft.postings]:
            connection = await session.connection()
            await connection.execute(insert(Transfer), [draft.transfer for draft in drafts])
            await connection.execute(insert(Posting), [it for d in drafts for it in d.postings])

    async def _read_accounts(self, player_ids: list[str]) -> list[Account]:
        these = select(Account).where(col(Account.player_id).in_(player_ids))
        async with self._database.statements() as session:
            accounts = {account.player_id: account for account in await session.exec(these)}
        if new := set(player_ids) - accounts.keys():
            async with self._database.transaction() as session:
                accounts |= await self.lock_all(session, new)
        return [accounts[player_id] for player_id in player_ids]

    async def _open(self, session: Session, player_ids: Sequence[str]) -> None:
        accounts = [Account(player_id=player_id) for player_id in player_ids]
        gifts = {
            it.player_id: self.draft(
                f"open:{it.player_id}", Reason.STARTING_CHIPS, [Leg(it, self._starting_chips)]
            )
            for it in accounts
        }
        opened = await session.insert_the_new(accounts)
        await self.write(session, [gifts[player_id] for player_id in sorted(opened)])


def _apply(leg: Leg, key: str) -> _Values:
    holder = leg.holder
    holder.chips += leg.chips
    if isinstance(holder, Escrow):
        return _posting(key, ESCROW_PREFIX + holder.game_id, leg.chips, 0)
    holder.gems += leg.gems
    balance = {"chips_after": holder.chips, "gems_after": holder.gems}
    return _posting(key, holder.player_id, leg.chips, leg.gems) | balance


def _posting(key: str, account: str, chips: int, gems: int) -> _Values:
    change = {"transfer_key": key, "account": account, "chips": chips, "gems": gems}
    return change | {"chips_after": None, "gems_after": None}
