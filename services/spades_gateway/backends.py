"""The services behind the gateway, with the busiest calls batched."""

import asyncio
from collections.abc import Sequence

from spades_api.players import Player
from spades_api.tables import Table, Ticket
from spades_gateway.courier import Courier
from spades_proto import stubs, subjects
from spades_proto.moves import GameCommand, pack
from spades_proto.v2.answer_pb2 import Answer
from spades_proto.v2.engine_pb2 import DescribeGamesRequest, GameDescription
from spades_proto.v2.history_pb2 import MarkSeenRequest
from spades_proto.v2.matchmaker_pb2 import CreateTicketsRequest, GetTicketRequest
from spades_proto.v2.players_pb2 import AuthenticateRequest, AuthenticateResponse
from spades_proto.v2.tables_pb2 import GetTableRequest, LocateRequest, Place
from spades_runtime.batching import Batcher
from spades_runtime.bus.interface import NoListener
from spades_runtime.errors import Forbidden, NotFound, SignedOut
from spades_runtime.lifecycle.service import Service
from spades_runtime.rpc.answers import json_in
from spades_runtime.serialization import from_json, from_message
from spades_runtime.settings import ServiceName

_NEEDED_FOR_A_GAME = (
    ServiceName.LOBBY,
    ServiceName.MATCHMAKER,
    ServiceName.ENGINE,
    ServiceName.WALLET,
)
_COMMAND_SECONDS = 4
_HANDOVER_WAITS_SECONDS = (0.1, 0.4, 1, 2)


class Backends:
    def __init__(self, service: Service) -> None:
        self.bus = service.bus
        self.command = Courier(service.bus, service.tasks).send
        self.peers = {name: service.peer(name) for name in _NEEDED_FOR_A_GAME}
        lobby = self.peers[ServiceName.LOBBY].channel
        self.players = stubs.Players(lobby)
        self.tables = stubs.Tables(lobby)
        self.history = stubs.History(lobby)
        self.matchmaker = stubs.Matchmaker(self.peers[ServiceName.MATCHMAKER].channel)
        self.engine = stubs.Engine(self.peers[ServiceName.ENGINE].channel)
        self.wallet = stubs.Wallet(self.peers[ServiceName.WALLET].channel)
        self._check_session = Batcher(service.tasks, self._authenticate).submit
        self.place_of_player = Batcher(service.tasks, self.locate).submit
        self.describe_game = Batcher(service.tasks, self._describe_games).submit
        self.create_ticket = Batcher(service.tasks, self._create_tickets).submit
        self.mark_seen = Batcher(service.tasks, self._mark_seen).submit

    async def player_of_session(self, session_id: str) -> Player:
        known = await self._check_session(session_id)
        if session_id in known.players:
            return from_message(known.players[session_id], Player)
        if session_id in known.banned_session_ids:
            raise Forbidden("banned", "This account has been banned.")
        raise SignedOut("signed_out", "That session has ended. Sign in, or play as a guest.")

    async def locate(self, player_ids: list[str]) -> list[Place]:
        found = await self.tables.Locate(LocateRequest(player_ids=player_ids))
        return [found.places[player_id] for player_id in player_ids]

    async def find_table(self, table_id: str) -> Table | None:
        try:
            reply = await self.tables.GetTable(GetTableRequest(table_id=table_id))
        except NotFound:
            return None
        return from_json(reply.table_json, Table)

    async def find_ticket(self, player_id: str) -> Ticket | None:
        reply = await self.matchmaker.GetTicket(GetTicketRequest(player_id=player_id), timeout=1)
        return from_json(reply.ticket_json, Ticket) if reply.ticket_json else None

    async def ask(self, command: GameCommand) -> str:
        subject, data = subjects.game_commands(command.game_id), pack(command)
        waits = list(_HANDOVER_WAITS_SECONDS)
        while True:
            try:
                answer = await self.bus.request(subject, data, timeout=_COMMAND_SECONDS)
                break
            except NoListener:  # The game may be passing from one engine to another.
                if not waits:
                    raise
            await asyncio.sleep(waits.pop(0))
        return json_in(Answer.FromString(answer))

    async def _create_tickets(self, wishes: list[CreateTicketsRequest.Wish]) -> Sequence[Answer]:
        return (await self.matchmaker.CreateTickets(CreateTicketsRequest(wishes=wishes))).answers

    async def _describe_games(self, game_ids: list[str]) -> list[GameDescription | None]:
        reply = await self.engine.DescribeGames(DescribeGamesRequest(game_ids=set(game_ids)))
        found = {game.game_id: game for game in reply.games}
        return [found.get(game_id) for game_id in game_ids]

    async def _authenticate(self, session_ids: list[str]) -> list[AuthenticateResponse]:
        request = AuthenticateRequest(session_ids=session_ids)
        return [await self.players.Authenticate(request)] * len(session_ids)

    async def _mark_seen(self, sightings: list[MarkSeenRequest.Sighting]) -> list[None]:
        await self.history.MarkSeen(MarkSeenRequest(sightings=sightings))
        return [None] * len(sightings)
