"""Keeps games for three out of the lists that a reader has not asked to have them in.

The Python client of 0.1.0 refuses a whole list if any game in it has three players.
"""

from typing import Annotated

from fastapi import Query
from google.protobuf.message import Message

from spades_gateway.http.responses import Encoded
from spades_runtime.rpc.messages import to_builtins
from spades_runtime.serialization import to_json

ThreePlayers = Annotated[bool, Query(description="Whether to list games for three players too.")]


def as_list(reply: Message, key: str, *, three_players: bool) -> Encoded:
    page = to_builtins(reply)
    page[key] = [it for it in page[key] if three_players or it["setup"]["rules"]["players"] != 3]
    return Encoded(to_json(page))
