"""Types of columns and parameters that SQLModel's defaults get wrong."""

from typing import Any

from sqlalchemy import BigInteger, BindParameter, Integer, String, bindparam
from sqlmodel import Field

NOW_MS: BindParameter[int] = bindparam("now_ms", type_=BigInteger)
"""For a query that is polled, and so is built once: building costs more than running it."""


def big(**options: Any) -> Any:
    """A 64-bit integer, for chips and for times in milliseconds."""
    return Field(sa_type=BigInteger, **options)


def serial() -> Any:
    """A 64-bit key that the database counts up. SQLite counts only what it calls INTEGER."""
    kind: Any = BigInteger().with_variant(Integer, "sqlite")
    return Field(default=None, primary_key=True, sa_type=kind)


def word(**options: Any) -> Any:
    """Text that holds a member of a `StrEnum`, so that a new member needs no migration."""
    return Field(sa_type=String, **options)
