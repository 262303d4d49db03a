"""Asks the other services where a player is, and what a game is. The busiest calls are batched."""

from spades_api.tables import Table
from spades_api.tickets import Ticket
from spades_proto import stubs
from spades_proto.v2.engine_pb2 import DescribeGamesRequest, GameDescription
from spades_proto.v2.matchmaker_pb2 import GetTicketRequest
from spades_proto.v2.tables_pb2 import GetTableRequest, LocateRequest, Place
from spades_runtime.batching import Batcher
from spades_runtime.errors import Forbidden, NotFound
from spades_runtime.rpc.messages import from_message
from spades_runtime.tasks import Tasks


class PlaceLookup:
    """Finds a player's game, table or ticket."""

    def __init__(self, tables: stubs.Tables, matchmaker: stubs.Matchmaker, tasks: Tasks) -> None:
        self._tables, self._matchmaker = tables, matchmaker
        self.locate = Batcher(tasks, self._locate_many).submit

    async def find_table(self, table_id: str, player_id: str) -> Table | None:
        """None if it has closed, or is a club's that the player may not see."""
        request = GetTableRequest(table_id=table_id, reader_id=player_id)
        try:
            reply = await self._tables.GetTable(request)
        except (NotFound, Forbidden):
            return None
        return from_message(reply.table, Table)

    async def find_ticket(self, player_id: str) -> Ticket | None:
        reply = await self._matchmaker.GetTicket(GetTicketRequest(player_id=player_id), timeout=1)
        return from_message(reply.ticket, Ticket) if reply.HasField("ticket") else None

    async def _locate_many(self, player_ids: list[str]) -> list[Place]:
        found = await self._tables.Locate(LocateRequest(player_ids=player_ids))
        return [found.places[player_id] for player_id in player_ids]


class GameLookup:
    def __init__(self, engine: stubs.Engine, tasks: Tasks) -> None:
        self._engine = engine
        self.describe = Batcher(tasks, self._describe_many).submit

    async def _describe_many(self, game_ids: list[str]) -> list[GameDescription | None]:
        reply = await self._engine.DescribeGames(DescribeGamesRequest(game_ids=set(game_ids)))
        found = {game.game_id: game for game in reply.games}
        return [found.get(game_id) for game_id in game_ids]
