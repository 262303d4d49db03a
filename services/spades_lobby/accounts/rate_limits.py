"""Limits that hold across all instances, such as on new guests and attempts at a password."""

import contextlib
import hashlib
from collections.abc import AsyncIterator

from sqlmodel import case, col, delete, update

from spades_lobby.accounts.models import RateLimitCount
from spades_runtime.clock import DAY_MS, HOUR_MS, SKEW_MS, Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import OverLimit, Unavailable
from spades_runtime.settings import Settings

_TEN_MINUTES_MS = 600_000
ATTEMPTS_AT_ONE_ACCOUNT = 10
ATTEMPTS_FROM_NEW_ADDRESSES = 100
HASHES_FOR_AN_ATTEMPT = 10
_KNOWN_FOR_MS = 30 * DAY_MS


class RateLimits:
    """An empty address is one that is exempt."""

    def __init__(self, database: Database, clock: Clock, settings: Settings) -> None:
        self._database, self._clock, self._settings = database, clock, settings

    async def allows_in(self, session: Session, key: str, most: int, window_ms: int) -> bool:
        """Counts one more use, unless the caller's transaction is then rolled back."""
        return await self._count(session, key, window_ms) <= most

    async def count_guest(self, address: str) -> None:
        most = self._settings.max_hourly_guests_per_address
        if address and not await self._allows(f"guest {address}", most, HOUR_MS):
            raise OverLimit(
                "too_many_guests", "Too many new players came from here. Try in an hour."
            )

    @contextlib.asynccontextmanager
    async def attempt(self, address: str, account: str) -> AsyncIterator[None]:
        """Counted first, so that many at once can't slip through, and given back if it succeeds."""
        if not address:
            yield
            return
        most_in_all = self._settings.max_password_attempts_per_address
        # An account's own count is kept for each address, so that no stranger can lock it.
        guesses = {
            f"attempt {address}": most_in_all,
            f"attempt {address} {account}": ATTEMPTS_AT_ONE_ACCOUNT,
        }
        # A right password costs a hash too, so one address can't have them without end.
        hashes = {f"hash {address}": HASHES_FOR_AN_ATTEMPT * most_in_all}
        for key, most in (guesses | hashes).items():
            if not await self._allows(key, most, _TEN_MINUTES_MS):
                raise OverLimit("too_many_attempts", "Too many attempts. Try again in ten minutes.")
        yield
        await self._give_back(*guesses)

    @contextlib.asynccontextmanager
    async def sign_in(self, address: str, username: str) -> AsyncIterator[None]:
        """An attempt that anyone can make. The addresses that are new to an account share a limit.

        Those from which it has lately signed in are outside it, so strangers can't lock them out.
        """
        known, shared = _known(address, username), f"new addresses {username}"
        async with self.attempt(address, username):
            is_new = bool(address) and not await self._is_running(known)
            if is_new and not await self._allows(
                shared, ATTEMPTS_FROM_NEW_ADDRESSES, _TEN_MINUTES_MS
            ):
                raise OverLimit(
                    "too_many_attempts",
                    "Too many wrong passwords were tried for this account. "
                    "Use a recovery code, or try again in ten minutes.",
                )
            yield
        if is_new:
            await self._give_back(shared)
        await self.note_owner_at(address, username)

    async def note_owner_at(self, address: str, username: str) -> None:
        if not address:
            return
        known = {"used": 1, "until_ms": self._clock.epoch_ms() + _KNOWN_FOR_MS}
        with contextlib.suppress(Unavailable):  # The caller's answer matters more.
            async with self._database.statements() as session:
                key = _hashed(_known(address, username))
                insert = session.insert(RateLimitCount).values(key=key, **known)
                await session.exec(insert.on_conflict_do_update(index_elements=["key"], set_=known))

    async def clear_expired(self) -> None:
        expired = col(RateLimitCount.until_ms) <= self._clock.epoch_ms()
        async with self._database.statements() as session:
            await session.exec(delete(RateLimitCount).where(expired))

    async def _give_back(self, *keys: str) -> None:
        counted = col(RateLimitCount.key).in_([*map(_hashed, keys)]), col(RateLimitCount.used) > 0
        # The work is done, and its answer may hold the only copy of a token.
        with contextlib.suppress(Unavailable):
            async with self._database.statements() as session:
                await session.exec(
                    update(RateLimitCount).where(*counted).values(used=RateLimitCount.used - 1)
                )

    async def _is_running(self, key: str) -> bool:
        async with self._database.statements() as session:
            count = await session.get(RateLimitCount, _hashed(key))
        return bool(count and count.until_ms > self._clock.epoch_ms())

    async def _allows(self, key: str, most: int, window_ms: int) -> bool:
        async with self._database.statements() as session:
            return await self.allows_in(session, key, most, window_ms)

    async def _count(self, session: Session, key: str, window_ms: int) -> int:
        now_ms = self._clock.epoch_ms()
        fresh = {"key": _hashed(key), "used": 1}
        is_running = col(RateLimitCount.until_ms).between(now_ms + 1, now_ms + window_ms + SKEW_MS)
        insert = session.insert(RateLimitCount).values(**fresh, until_ms=now_ms + window_ms)
        counting = insert.on_conflict_do_update(
            index_elements=["key"],
            set_={
                "used": case((is_running, RateLimitCount.used + 1), else_=1),
                "until_ms": case(
                    (is_running, RateLimitCount.until_ms), else_=insert.excluded.until_ms
                ),
            },
        )
        used: int = await session.scalar(counting.returning(col(RateLimitCount.used))) or 0
        return used


def _known(address: str, username: str) -> str:
    return f"known {address} {username}"


def _hashed(key: str) -> str:
    """What is typed as a username is sometimes a password."""
    return hashlib.sha256(key.encode()).hexdigest()
