"""The JSON in which protos and tables carry the pure libraries' types."""

from typing import TypeVar

import msgspec

_Document = TypeVar("_Document")


def to_json(document: object) -> str:
    return msgspec.json.encode(document).decode()


def from_json(text: str, kind: type[_Document]) -> _Document:
    return msgspec.json.decode(text, type=kind)


def from_message(message: object, kind: type[_Document]) -> _Document:
    """The dataclass whose fields a flat message or a row has."""
    return msgspec.convert(message, kind, from_attributes=True)


def to_message(document: object, kind: type[_Document]) -> _Document:
    return kind(**msgspec.to_builtins(document))
