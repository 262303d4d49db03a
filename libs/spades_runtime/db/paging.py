"""Pages that go by a key, so that a late page costs no more than the first."""

from typing import Any, Protocol, TypeVar

from sqlmodel.sql.expression import SelectOfScalar

from spades_runtime.db.database import Database
from spades_runtime.errors import Invalid

_Row = TypeVar("_Row")
_MAX_DIGITS = 18


class PageRequest(Protocol):
    after: str
    limit: int


def bad_cursor() -> Invalid:
    return Invalid("bad_request", "`after` must be the `next` of an earlier page.")


async def newest_first(
    database: Database, query: SelectOfScalar[_Row], key: Any, page: PageRequest
) -> tuple[list[_Row], str | None]:
    """`key` is a column that counts up. Returns the page's rows, and the next one's `after`."""
    if page.after:
        if not (page.after.isascii() and page.after.isdigit() and len(page.after) <= _MAX_DIGITS):
            raise bad_cursor()
        query = query.where(key < int(page.after))
    async with database.statements() as session:
        rows = list(await session.exec(query.order_by(key.desc()).limit(page.limit + 1)))
    has_more = len(rows) > page.limit
    return rows[: page.limit], str(getattr(rows[-2], key.key)) if has_more else None
