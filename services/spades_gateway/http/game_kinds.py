"""Keeps the newer kinds of game out of a list, unless its reader asks for all kinds.

The Python client of 0.1.0 refuses a whole list if one game has three players or advanced bots.
"""

from typing import Annotated, Any

from fastapi import Query
from google.protobuf.message import Message

from spades_gateway.http.responses import Encoded
from spades_runtime.rpc.messages import to_builtins
from spades_runtime.serialization import to_json

AllKinds = Annotated[
    bool, Query(description="Whether to list games for three, or with advanced bots, too.")
]


def as_list(reply: Message, key: str, *, all_kinds: bool) -> Encoded:
    page = to_builtins(reply)
    page[key] = [it for it in page[key] if all_kinds or not _is_newer(it["setup"])]
    return Encoded(to_json(page))


def _is_newer(setup: dict[str, Any]) -> bool:
    return bool(setup["rules"]["players"] == 3 or setup["bot_level"] == "advanced")
