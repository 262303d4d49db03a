"""Pages that go by a key, so that a late page costs no more than the first."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from spades_runtime.errors import Invalid

_Row = TypeVar("_Row")
_LARGEST_KEY = 2**63 - 1


def key_before(after: str) -> int:
    """The key below which a newest-first page starts."""
    if not after:
        return _LARGEST_KEY
    if not (after.isascii() and after.isdigit() and len(after) < len(str(_LARGEST_KEY))):
        raise Invalid("bad_request", "`after` must be the `next` of an earlier page.")
    return int(after)


def split_page(
    rows: Sequence[_Row], limit: int, key: Callable[[_Row], object]
) -> tuple[Sequence[_Row], str | None]:
    """Given up to `limit + 1` rows: the page, and its `next`."""
    return rows[:limit], str(key(rows[limit - 1])) if len(rows) > limit else None
