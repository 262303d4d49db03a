"""Answers `hello`: identifies the player, and sends a `welcome` that says where they are."""

import contextlib

from spades_api.server_frames import Welcome, encode
from spades_gateway.authentication import Authenticator
from spades_gateway.place_and_game_lookups import PlaceLookup
from spades_gateway.ws.connection import Connection
from spades_gateway.ws.hub import Hub
from spades_gateway.ws.jobs.heartbeats_and_resends import SILENCE_MS
from spades_gateway.ws.session import SocketSession
from spades_runtime.errors import OverLimit, Unavailable

MAX_SOCKETS_FOR_A_PLAYER = 8


class Handshake:
    def __init__(
        self, hub: Hub, authenticator: Authenticator, places: PlaceLookup, build: str
    ) -> None:
        self._hub, self._authenticator, self._places = hub, authenticator, places
        self._build = build

    async def authenticate(self, connection: Connection, token: str) -> SocketSession:
        identity = await self._authenticator.identify(token)
        if len(self._hub.sessions.of(identity.id)) >= MAX_SOCKETS_FOR_A_PLAYER:
            raise OverLimit("too_many_sockets", "You have too many tabs open. Close some.")
        return SocketSession(identity, connection)

    async def welcome(self, session: SocketSession, game_on_screen: str, base_url: str) -> None:
        """Adds the session to the hub. The caller must remove it later, even if this fails."""
        await self._hub.add(session)
        place = await self._places.locate(session.player_id)
        table = None
        if place.table_id:
            table = await self._places.find_table(place.table_id, session.player_id)
        ticket = None
        # A matchmaker that is down must not keep anyone out; once back, it sends `waiting` frames.
        with contextlib.suppress(Unavailable):
            ticket = None if place.seated else await self._places.find_ticket(session.player_id)
        game_id = place.game_id or game_on_screen or place.missed_game_id
        if game_id and not session.sync:
            await self._hub.follow(session, game_id)
        session.table, session.ticket_id = session.table or table, ticket.id if ticket else None
        game_id = session.sync.game_id if session.sync else game_id
        player = session.identity.player
        welcome = Welcome(player, game_id or None, table, ticket, base_url, self._build, SILENCE_MS)
        session.welcome(encode(welcome))
