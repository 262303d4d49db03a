"""How long to wait between batches: not at all when it is quiet, and longer under load."""

import math
import time
from typing import Protocol

_COMPANY_AT_FULL_LOAD = 4
_SHORTEST_WINDOW_SECONDS, _BATCHES_IN_A_WINDOW = 0.5, 4


class Spacing(Protocol):
    def after(self, size: int) -> float:
        """The seconds from the start of a batch of this size until the next may start."""


class BySize:
    """Waits only after items have come together, so it never slows a lone caller."""

    def __init__(self, longest_seconds: float) -> None:
        self._longest_seconds = longest_seconds

    def after(self, size: int) -> float:
        return self._longest_seconds * min(1, (size - 1) / _COMPANY_AT_FULL_LOAD)


class ByRate:
    """Waits when items come often, even one at a time, and so makes batches of a steady trickle."""

    def __init__(
        self, longest_seconds: float, *, quiet_per_second: float, busy_per_second: float
    ) -> None:
        self._longest_seconds = longest_seconds
        self._quiet, self._busy = quiet_per_second, busy_per_second
        self._window = max(_SHORTEST_WINDOW_SECONDS, _BATCHES_IN_A_WINDOW * longest_seconds)
        self._per_second = self._counted_at = 0.0

    def after(self, size: int) -> float:
        now = time.monotonic()
        self._per_second *= math.exp((self._counted_at - now) / self._window)
        self._per_second += size / self._window
        self._counted_at = now
        load = (self._per_second - self._quiet) / (self._busy - self._quiet)
        return self._longest_seconds * min(1, max(0, load))
