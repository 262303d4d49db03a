"""Time, as something that a test can replace."""

import asyncio
import time

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS
SKEW_MS = MINUTE_MS
"""How far instances' clocks may differ. A stored time that is further ahead had a wrong date."""


def describe_wait(wait_ms: int) -> str:
    hours, minutes = divmod(-(-wait_ms // MINUTE_MS), 60)
    if hours >= 48:
        return f"in {-(-wait_ms // DAY_MS)} days"
    return f"in {hours} h {minutes} min" if hours else f"in {minutes} min"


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
