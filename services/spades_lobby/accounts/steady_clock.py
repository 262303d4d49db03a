"""A date that can't jump: it follows the system's, but at no more than twice real speed.

A guest has nothing but a session, so a server whose date jumps a year must not end them all.
"""

from sqlmodel import col, update

from spades_lobby.accounts.models import SteadyTime
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database

_CATCH_UP_SPEED = 2  # To make up for the time when no lobby was running.
_LATEST, _FIRST = "platform", "first"


class SteadyClock:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._saved_ms, self._saved_at = 0, clock.now()
        self.first_ms = 0
        """When a lobby first kept this clock in this database."""

    def epoch_ms(self) -> int:
        """Never goes back, and waits for the date if it is ahead of it."""
        most_ms = self._saved_ms + _CATCH_UP_SPEED * 1000 * (self._clock.now() - self._saved_at)
        return max(self._saved_ms, min(self._clock.epoch_ms(), round(most_ms)))

    async def save(self) -> None:
        """Also reads where the other lobbies stand. Call it before the first use, and hourly."""
        own_ms, now = self.epoch_ms(), self._clock.now()
        async with self._database.statements() as session:
            date_ms = self._clock.epoch_ms()
            await session.insert_if_new(SteadyTime(id=_LATEST, epoch_ms=date_ms))
            behind = col(SteadyTime.id) == _LATEST, col(SteadyTime.epoch_ms) < own_ms
            await session.exec(update(SteadyTime).where(*behind).values(epoch_ms=own_ms))
            latest = await session.get_one(SteadyTime, _LATEST)
            await session.insert_if_new(SteadyTime(id=_FIRST, epoch_ms=latest.epoch_ms))
            first = await session.get_one(SteadyTime, _FIRST)
        self._saved_ms, self._saved_at, self.first_ms = latest.epoch_ms, now, first.epoch_ms
