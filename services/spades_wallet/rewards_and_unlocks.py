"""What moves outside games: the daily bonus, the top-up, unlocks and an operator's grant."""

from spades_api.wallet import Reason, Rewards
from spades_economy import Economy, Item
from spades_economy.economy_file import MAX_CHIPS
from spades_runtime.clock import DAY_MS, HOUR_MS, SKEW_MS, Clock, describe_wait
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, Invalid, NotFound
from spades_runtime.serialization import to_json
from spades_wallet import daily_bonus
from spades_wallet.ledger import Ledger, Leg
from spades_wallet.models import Account, Transfer
from spades_wallet.tournament_escrow import chips_entered


class RewardClaims:
    def __init__(self, database: Database, clock: Clock, ledger: Ledger, economy: Economy) -> None:
        self._database, self._clock, self._ledger, self._economy = database, clock, ledger, economy

    async def available(self, player_id: str) -> Rewards:
        account, now_ms = await self._ledger.account(player_id), self._clock.epoch_ms()
        async with self._database.statements() as session:
            due = await self._due(session, account, now_ms)
            if due.bonus_in_ms:
                await daily_bonus.keep_streak(session, account, now_ms)
        return due

    async def claim_bonus(self, player_id: str) -> Account:
        async with self._database.transaction() as session:
            account = await self._ledger.lock(session, player_id)
            now_ms = self._clock.epoch_ms()
            due = await self._due(session, account, now_ms)
            if due.bonus_in_ms:
                wait = describe_wait(due.bonus_in_ms)
                raise Conflict("bonus_not_due", f"You have had today's bonus. The next is {wait}.")
            account.last_bonus_day, account.bonus_streak = now_ms // DAY_MS, due.bonus_day
            account.streak_kept_ms, key = now_ms, daily_bonus.transfer_key(account, now_ms)
            legs, note = [Leg(account, due.bonus_chips, due.bonus_gems)], f"day {due.bonus_day}"
            await self._ledger.transfer(session, key, Reason.DAILY_BONUS, legs, note=note)
        return account

    async def top_up(self, player_id: str, chips_seen: int) -> Account:
        async with self._database.transaction() as session:
            account = await self._ledger.lock(session, player_id)
            now_ms = self._clock.epoch_ms()
            due = await self._due(session, account, now_ms)
            if not due.top_up_chips:
                limit = self._economy.top_up.to_chips
                raise Conflict(
                    "top_up_not_needed",
                    f"A top-up is for players under {limit:,} chips, counting tournament entries.",
                )
            if due.top_up_in_ms:
                raise Conflict(
                    "top_up_not_due", f"Your next top-up is {describe_wait(due.top_up_in_ms)}."
                )
            if account.chips != chips_seen:
                raise Conflict("balance_changed", "Your balance has just changed. Try again.")
            account.topped_up_ms, legs = now_ms, [Leg(account, due.top_up_chips)]
            await self._ledger.transfer(session, f"top:{player_id}:{now_ms}", Reason.TOP_UP, legs)
        return account

    async def unlock(self, player_id: str, item: Item) -> Account:
        prices = {price.item: price.gems for price in self._economy.items}
        if item not in prices:
            raise NotFound("not_on_sale", "That is not on sale.")
        async with self._database.transaction() as session:
            account = await self._ledger.lock(session, player_id)
            if item in account.unlocked:
                return account
            if account.gems < prices[item]:
                raise Conflict(
                    "not_enough_gems", f"Gems needed: {prices[item]}. You have {account.gems}."
                )
            account.unlocked_json = to_json([*account.unlocked, item])
            key, legs = f"unlock:{player_id}:{item}", [Leg(account, gems=-prices[item])]
            note = " ".join(reversed(item.split("_")))
            await self._ledger.transfer(session, key, Reason.UNLOCK, legs, note=note)
        return account

    async def grant(self, key: str, player_id: str, chips: int, reason: str) -> Account:
        if not (1 <= chips <= MAX_CHIPS and reason.strip()):
            raise Invalid("bad_grant", f"Grant from 1 to {MAX_CHIPS:,} chips, with a reason.")
        async with self._database.transaction() as session:
            account = await self._ledger.lock(session, player_id)
            if not await session.get(Transfer, key := f"grant:{key}"):
                legs = [Leg(account, chips)]
                await self._ledger.transfer(session, key, Reason.GRANT, legs, note=reason.strip())
        return account

    async def _due(self, session: Session, account: Account, now_ms: int) -> Rewards:
        next_bonus_ms = await daily_bonus.next_due_ms(session, account, now_ms)
        day_in_a_row = daily_bonus.day_in_a_row(account, next_bonus_ms)
        topped_up_ms = account.topped_up_ms if account.topped_up_ms <= now_ms + SKEW_MS else 0
        shortfall = self._economy.top_up.to_chips - account.chips
        if shortfall > 0:  # Or chips could be parked in a tournament, and withdrawn afterwards.
            shortfall -= await chips_entered(session, account.player_id)
        return Rewards(
            bonus_in_ms=next_bonus_ms - now_ms,
            bonus_day=day_in_a_row,
            bonus_chips=self._economy.daily_bonus.chips,
            bonus_gems=self._economy.daily_bonus.gems_on(day_in_a_row),
            top_up_in_ms=max(0, topped_up_ms + self._economy.top_up.every_hours * HOUR_MS - now_ms),
            top_up_chips=max(0, shortfall),
            unlocked=account.unlocked,
        )
