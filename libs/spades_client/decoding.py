"""Reads what a server sends, though it may be of a later release than this client."""

from typing import Any, TypeVar, get_args

import msgspec

from spades_api.games import Saying
from spades_api.players import Avatar
from spades_api.server_frames import ServerFrame, TableEvent
from spades_rules import Event

_Reply = TypeVar("_Reply")
_FRAME_TYPES = {kind.__struct_config__.tag for kind in get_args(ServerFrame)}
_EVENT_TYPES = {kind.__struct_config__.tag for kind in get_args(Event | TableEvent)}
_frames = msgspec.json.Decoder(ServerFrame)


def read_frame(text: bytes) -> ServerFrame | None:
    """None for a kind of frame, or a saying, that is newer than this client."""
    frame: ServerFrame
    try:
        frame = _frames.decode(text)
    except msgspec.ValidationError:
        document = msgspec.json.decode(text)
        if document["type"] not in _FRAME_TYPES or document.get("say", Saying.HELLO) not in [
            *Saying
        ]:
            return None
        frame = _frames.decode(msgspec.json.encode(_without_novelties(document)))
    return frame


def read_reply(text: bytes, kind: type[_Reply]) -> _Reply:
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.ValidationError:
        return msgspec.convert(_without_novelties(msgspec.json.decode(text)), kind)


def _without_novelties(value: Any, key: str = "") -> Any:
    if key == "avatar":
        return value if value in [*Avatar] else Avatar.FOX
    if key == "events":
        return [event for event in value if event["type"] in _EVENT_TYPES]
    if isinstance(value, dict):
        return {name: _without_novelties(inner, name) for name, inner in value.items()}
    return [*map(_without_novelties, value)] if isinstance(value, list) else value
