"""Reads what a server sends, though it may be of a later release than this client."""

from typing import Any, TypeVar, get_args, get_type_hints

import msgspec

from spades_api.clubs import Club, ClubGamePage
from spades_api.game_lists import PastGamePage, RunningGames
from spades_api.players import DEFAULT_PREFERENCES, Preferences
from spades_api.ratings import Profile
from spades_api.server_frames import Said, ServerFrame, TableEvent
from spades_api.tables import SavedPresets, TablePage
from spades_api.tournaments import TournamentList
from spades_api.wallet import Prices
from spades_rules import Event, RulesError

_Reply = TypeVar("_Reply")
_FRAME_TYPES = {kind.__struct_config__.tag for kind in get_args(ServerFrame)}
_EVENT_TYPES = {kind.__struct_config__.tag for kind in get_args(Event | TableEvent)}
_TOO_NEW = msgspec.ValidationError, RulesError
# The lists whose items contain rules. An item that this client can't read is left out.
_LISTS: dict[type, str] = {
    TablePage: "tables",
    RunningGames: "games",
    PastGamePage: "games",
    SavedPresets: "presets",
    Prices: "quick_seats",
    Profile: "careers",
    Club: "tables",
    ClubGamePage: "games",
    TournamentList: "tournaments",
}
_frames = msgspec.json.Decoder(ServerFrame)


def read_frame(text: bytes) -> ServerFrame | None:
    """None for a kind of frame, or a saying, that is newer than this client."""
    frame: ServerFrame
    try:
        frame = _frames.decode(text)
    except msgspec.ValidationError:
        document = msgspec.json.decode(text)
        if document["type"] not in _FRAME_TYPES:
            return None
        if events := document.get("events"):
            document["events"] = [event for event in events if event["type"] in _EVENT_TYPES]
        frame = _frames.decode(msgspec.json.encode(document))
    return None if isinstance(frame, Said) and not frame.say.is_known else frame


def read_reply(text: bytes, kind: type[_Reply]) -> _Reply:
    try:
        return msgspec.json.decode(text, type=kind)
    except _TOO_NEW:
        document = msgspec.json.decode(text)
    if key := _LISTS.get(kind):
        item_kind, _ = get_args(get_type_hints(kind)[key])
        document[key] = [item for item in document[key] if _is_readable(item, item_kind)]
    elif isinstance(document, dict) and "preferences" in document:
        document["preferences"] = _known_preferences(document["preferences"])
    return msgspec.convert(document, kind)


def _known_preferences(chosen: dict[str, Any]) -> dict[str, Any]:
    return {
        name: chosen[name]
        if name in chosen and _is_readable(chosen[name], kind)
        else getattr(DEFAULT_PREFERENCES, name)
        for name, kind in get_type_hints(Preferences).items()
    }


def _is_readable(value: object, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind)
    except _TOO_NEW:
        return False
    return True
