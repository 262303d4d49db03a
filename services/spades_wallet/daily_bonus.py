"""When the daily bonus is due, and how many days in a row it makes."""

from sqlmodel import col, update

from spades_runtime.clock import DAY_MS, HOUR_MS, MINUTE_MS
from spades_runtime.db.database import Session
from spades_wallet.models import Account, Transfer

# The day is UTC's. Someone who comes by on each of their own days is never away for this long.
STREAK_ENDS_AFTER_MS = 48 * HOUR_MS
_VISITS_NOTED_EVERY_MS = 10 * MINUTE_MS


def transfer_key(account: Account, now_ms: int) -> str:
    return f"bonus:{account.player_id}:{now_ms // DAY_MS}"


async def next_due_ms(session: Session, account: Account, now_ms: int) -> int:
    """Each day is paid once, in any order, so a claim under a wrong date holds up no other day."""
    today = now_ms // DAY_MS
    paid = await session.get(Transfer, transfer_key(account, now_ms))
    return (today + 1) * DAY_MS if paid or account.last_bonus_day == today else now_ms


def day_in_a_row(account: Account, claim_ms: int) -> int:
    is_unbroken = claim_ms - _last_kept_ms(account) < STREAK_ENDS_AFTER_MS
    return account.bonus_streak + 1 if is_unbroken else 1


async def keep_streak(session: Session, account: Account, now_ms: int) -> None:
    """For a visit that finds the day's bonus taken, as a morning's can after an evening's."""
    if _VISITS_NOTED_EVERY_MS < now_ms - _last_kept_ms(account) < STREAK_ENDS_AFTER_MS:
        theirs = update(Account).where(col(Account.player_id) == account.player_id)
        await session.exec(theirs.values(streak_kept_ms=now_ms))


def _last_kept_ms(account: Account) -> int:
    """Where only the day of the last claim is stored, it counts as made at the day's end."""
    day_began_ms = account.last_bonus_day * DAY_MS
    kept_ms = account.streak_kept_ms or 0
    return kept_ms if kept_ms >= day_began_ms else day_began_ms + DAY_MS
