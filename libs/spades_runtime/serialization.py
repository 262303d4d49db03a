"""Reads and writes the JSON in which the game's own types are stored and sent."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import msgspec

from spades_runtime.errors import Unavailable

_Document = TypeVar("_Document")
_Row = TypeVar("_Row")


class Unreadable(Unavailable):
    """Probably a later release's, so another instance may be able to read it."""

    def __init__(self, kind: object) -> None:
        super().__init__("unavailable", "The server is being upgraded. Try again in a moment.")
        self.detail = f"This release can't read that {getattr(kind, '__name__', kind)}."


def to_json(document: object) -> str:
    return msgspec.json.encode(document).decode()


def from_json(text: str, kind: type[_Document]) -> _Document:
    """Ignores the fields that it doesn't know."""
    try:
        return msgspec.json.decode(text, type=kind)
    except Exception:  # noqa: BLE001 (a type's own checks raise what they like)
        raise Unreadable(kind) from None  # The error's text may name a card.


def from_json_strictly(text: str, kind: type[_Document]) -> _Document:
    """For what can change a result, where to ignore a field would be to play another game."""
    document = from_json(text, kind)
    if not _has_every_field(msgspec.json.decode(text), msgspec.to_builtins(document)):
        raise Unreadable(kind)
    return document


def each_readable(read: Callable[[_Row], _Document], rows: Iterable[_Row]) -> Iterator[_Document]:
    """So that one row of a later release doesn't fail its whole batch."""
    for row in rows:
        with contextlib.suppress(Unreadable):
            yield read(row)


def _has_every_field(written: object, read: object) -> bool:
    if isinstance(written, dict) and isinstance(read, dict):
        return all(key in read and _has_every_field(it, read[key]) for key, it in written.items())
    if isinstance(written, list) and isinstance(read, list | tuple):
        return all(map(_has_every_field, written, read))
    return True
