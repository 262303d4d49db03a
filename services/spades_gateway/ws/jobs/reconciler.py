"""Checks each socket against the lobby and the matchmaker, to make up for lost bus messages."""

import asyncio
import contextlib

from spades_api.server_frames import TableChanged, TableLeft, TicketClosed, encode
from spades_gateway.place_and_game_lookups import PlaceLookup
from spades_gateway.ws.hub import Hub
from spades_gateway.ws.seen_results import SeenResults
from spades_gateway.ws.session import SocketSession
from spades_proto.v2.tables_pb2 import Place
from spades_runtime.errors import Unavailable


class Reconciler:
    def __init__(self, hub: Hub, places: PlaceLookup, seen_results: SeenResults) -> None:
        self._hub, self._places, self._seen_results = hub, places, seen_results

    async def check_sign_ins(self) -> None:
        for sessions in self._hub.sessions_in_batches():
            await self._hub.close_signed_out(sessions)

    async def check_places(self) -> None:
        """Looks up each player who is in no game that this gateway knows of."""
        for sessions in self._hub.sessions_in_batches():
            await asyncio.gather(*(self._check_place(it) for it in sessions if not it.sync))
            await asyncio.sleep(0)

    async def _check_place(self, session: SocketSession) -> None:
        place = await self._places.locate(session.player_id)
        if session.sync:
            return
        if place.missed_game_id and place.missed_game_id == session.ended_game_id:
            self._seen_results.mark(session)
        if game_id := place.game_id or place.missed_game_id:
            await self._hub.follow(session, game_id)
        else:
            await self._check_table(session, place)
            with contextlib.suppress(Unavailable):  # The other checks need no matchmaker.
                await self._check_ticket(session)

    async def _check_table(self, session: SocketSession, place: Place) -> None:
        told = session.table
        table_id = place.table_id or (told.id if told else "")
        if not table_id or (told and (told.id, told.version) == (table_id, place.table_version)):
            return
        table = await self._places.find_table(table_id, session.player_id)
        if session.table is not told or table == told:
            return
        if table and any(seat and seat.player.id == session.player_id for seat in table.seats):
            session.relay(encode(TableChanged(table)))
        elif told:
            session.relay(encode(TableLeft(told.id, "removed", "You no longer have a seat there.")))

    async def _check_ticket(self, session: SocketSession) -> None:
        was_waiting, session.waiting_was_sent = session.waiting_was_sent, False
        ticket_id, player_id = session.ticket_id, session.player_id
        if not ticket_id or was_waiting or await self._places.find_ticket(player_id):
            return
        # In this order, because a ticket that was used up goes only after its game has started.
        place = await self._places.locate(player_id)
        if session.ticket_id == ticket_id and not (place.game_id or place.missed_game_id):
            session.relay(
                encode(TicketClosed(ticket_id, "lapsed", "You are no longer in the queue."))
            )
