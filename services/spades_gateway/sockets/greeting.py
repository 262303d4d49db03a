"""The answer to `hello`: where the player is."""

import contextlib

from spades_api.server_frames import Welcome, encode
from spades_gateway.sockets.rounds import SILENCE_MS
from spades_gateway.sockets.switchboard import Switchboard
from spades_gateway.sockets.visitor import Visitor
from spades_runtime.errors import Unavailable


async def greet(
    board: Switchboard, visitor: Visitor, *, game_on_screen: str, base_url: str, build: str
) -> None:
    backends = board.backends
    place = await backends.place_of_player(visitor.player_id)
    table = await backends.find_table(place.table_id) if place.table_id else None
    ticket = None
    # A matchmaker that is down must not keep anyone out; once back, it sends `waiting` frames.
    with contextlib.suppress(Unavailable):
        ticket = None if place.seated else await backends.find_ticket(visitor.player_id)
    game_id = place.game_id or game_on_screen or place.missed_game_id
    if game_id and not visitor.following:
        await board.follow(visitor, game_id)
    visitor.table, visitor.ticket_id = visitor.table or table, ticket.id if ticket else None
    game_id = visitor.following.game_id if visitor.following else game_id
    welcome = Welcome(
        visitor.identity.player, game_id or None, table, ticket, base_url, build, SILENCE_MS
    )
    visitor.welcome(encode(welcome))
