"""The answer to `hello`: where the player is."""

import contextlib

from spades_api.server_frames import Welcome, encode
from spades_api.tables import Table, Ticket
from spades_gateway.backends import Backends
from spades_gateway.sockets.switchboard import Switchboard
from spades_gateway.sockets.visitor import Visitor
from spades_proto.v1.matchmaker_pb2 import GetTicketRequest
from spades_proto.v1.tables_pb2 import GetTableRequest
from spades_runtime.documents import from_json
from spades_runtime.errors import NotFound, Unavailable


async def greet(
    board: Switchboard, visitor: Visitor, *, game_on_screen: str, base_url: str, build: str
) -> None:
    backends = board.backends
    place = await backends.place_of_player(visitor.player_id)
    table = await _table(backends, place.table_id) if place.table_id else None
    ticket = None if place.seated else await _ticket(backends, visitor.player_id)
    game_id = place.game_id or game_on_screen or place.missed_game_id
    if game_id and not visitor.following:
        await board.follow(visitor, game_id)
    if table:
        visitor.table_seen = table.id, table.version
    game_id = visitor.following.game_id if visitor.following else game_id
    welcome = Welcome(visitor.identity.player, game_id or None, table, ticket, base_url, build)
    visitor.welcome(encode(welcome))


async def _table(backends: Backends, table_id: str) -> Table | None:
    with contextlib.suppress(NotFound):
        reply = await backends.tables.GetTable(GetTableRequest(table_id=table_id))
        return from_json(reply.table_json, Table)
    return None


async def _ticket(backends: Backends, player_id: str) -> Ticket | None:
    # A matchmaker that is down must not keep anyone out; once back, it sends `waiting` frames.
    with contextlib.suppress(Unavailable):
        reply = await backends.matchmaker.GetTicket(
            GetTicketRequest(player_id=player_id), timeout=1
        )
        return from_json(reply.ticket_json, Ticket) if reply.ticket_json else None
    return None
