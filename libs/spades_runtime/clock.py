"""Time, as something that a test can replace."""

import asyncio
import time

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS


class Clock:
    def now(self) -> float:
        """Seconds that only go forward, for durations within this process."""
        return time.monotonic()

    def epoch_ms(self) -> int:
        """The time of day, for what is stored."""
        return time.time_ns() // 1_000_000

    async def sleep_until(self, moment: float) -> None:
        if (seconds := moment - self.now()) > 0:
            await asyncio.sleep(seconds)
