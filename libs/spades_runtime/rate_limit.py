"""A token bucket, for limits that one process can keep by itself."""

from dataclasses import dataclass


@dataclass(slots=True)
class RateLimit:
    """Allows `burst` at once, and `per_second` in the long run."""

    burst: int
    per_second: float
    _spent: float = 0
    _at: float = 0

    def allows(self, now: float) -> bool:
        self._spent = max(0, self._spent - (now - self._at) * self.per_second)
        self._at = now
        if self._spent + 1 > self.burst:
            return False
        self._spent += 1
        return True

    def is_rested(self, now: float) -> bool:
        return (now - self._at) * self.per_second >= self._spent
