"""Waiting for a condition, and a clock that a test can push forward."""

import asyncio
import contextlib
import inspect

from spades_runtime.clock import Clock

PATIENCE_SECONDS = 60
_holds = set()


async def until(condition, seconds=PATIENCE_SECONDS, every=0.01):
    """Returns the condition's first true value."""
    async with asyncio.timeout(seconds):
        while True:
            value = condition()
            if value := await value if inspect.isawaitable(value) else value:
                return value
            await asyncio.sleep(every)


@contextlib.contextmanager
def holding_up_skips():
    """Meanwhile, `skip_until` lets only real time pass."""
    _holds.add(hold := object())
    try:
        yield
    finally:
        _holds.remove(hold)


class SkippableClock(Clock):
    """Real time, plus whatever has been skipped."""

    def __init__(self):
        self._skipped = 0
        self._alarms = set()

    def now(self):
        return super().now() + self._skipped

    def epoch_ms(self):
        return super().epoch_ms() + round(self._skipped * 1000)

    async def sleep_until(self, moment):
        while (seconds := moment - self.now()) > 0:
            self._alarms.add(alarm := asyncio.Event())
            try:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await alarm.wait()
            finally:
                self._alarms.discard(alarm)

    def skip(self, seconds):
        self._skipped += seconds
        for alarm in self._alarms:
            alarm.set()

    async def skip_until(self, condition, step=0.2, seconds=PATIENCE_SECONDS):
        """Skips ahead in steps too small to make a timer late. Returns the seconds that passed."""
        began = self.now()

        async def skip_unless_met():
            value = condition()
            is_met = await value if inspect.isawaitable(value) else value
            if not (is_met or _holds):
                self.skip(step)
            return is_met

        await until(skip_unless_met, seconds)
        return self.now() - began


class StoppedClock(Clock):
    def __init__(self, epoch_ms=1_800_000_000_000):
        self.ms = epoch_ms

    def now(self):
        return self.ms / 1000

    def epoch_ms(self):
        return self.ms
