import contextlib

from spades_api.bodies import NewTable
from spades_api.players import Player
from spades_api.start_obstacles import Obstacle
from spades_lobby.places import Places
from spades_lobby.tables.claims import claim_quick_seats, claim_table
from spades_lobby.tables.floor import Floor
from spades_lobby.tables.hosting import Hosting
from spades_lobby.tables.maintenance import maintenance_notice
from spades_lobby.tables.models import Start, StartState
from spades_lobby.tables.starter import Starter
from spades_proto.v2 import tables_pb2 as pb
from spades_proto.v2.tables_pb2_grpc import TablesServiceServicer
from spades_runtime.errors import Conflict, Invalid, NotFound, Refusal, Unavailable
from spades_runtime.logs import log
from spades_runtime.serialization import from_message, to_json

_TOLD_TO_THE_HOST = {
    Obstacle.NOT_CONNECTED: "{name} is not connected. Wait for them, or free their seat.",
    Obstacle.NOT_ENOUGH_CHIPS: "{name} can't pay the entry, and has left the table.",
    Obstacle.STAKE_LIMIT: (
        "{name} has won so many chips from new players this week that these players can't play "
        "for chips. You can make this a free table."
    ),
}


class TablesRpc(TablesServiceServicer):
    def __init__(self, floor: Floor, places: Places, hosting: Hosting, starter: Starter) -> None:
        self._floor, self._hosting, self._starter = floor, hosting, starter
        self._places = places

    async def Locate(self, request: pb.LocateRequest, _: object) -> pb.LocateResponse:
        places = await self._places.locate(
            request.player_ids, with_penalties=request.with_penalties
        )
        return pb.LocateResponse(
            places=places, maintenance=await maintenance_notice(self._floor.database)
        )

    async def StartQuickGame(
        self, request: pb.StartQuickGameRequest, _: object
    ) -> pb.StartQuickGameResponse:
        start = await self._starter.carry_on(await claim_quick_seats(self._floor, request))
        started = start.state != StartState.ABORTED
        return pb.StartQuickGameResponse(started=started, obstacles=start.obstacles)

    async def FindStarting(
        self, request: pb.FindStartingRequest, _: object
    ) -> pb.FindStartingResponse:
        return pb.FindStartingResponse(game_ids=await self._starter.unfinished(request.game_ids))

    async def OpenTable(self, request: pb.OpenTableRequest, _: object) -> pb.OpenTableResponse:
        wish = NewTable.model_validate_json(request.new_table_json)
        table = await self._hosting.open(from_message(request.host, Player), wish)
        return pb.OpenTableResponse(table_json=to_json(table))

    async def GetTable(self, request: pb.GetTableRequest, _: object) -> pb.GetTableResponse:
        table = await self._floor.read_table(request.table_id)
        return pb.GetTableResponse(table_json=to_json(table.as_seen()))

    async def ListTables(self, request: pb.ListTablesRequest, _: object) -> pb.ListTablesResponse:
        return pb.ListTablesResponse(page_json=to_json(await self._hosting.list_open(request)))

    async def ChangeSeat(self, request: pb.ChangeSeatRequest, _: object) -> pb.ChangeSeatResponse:
        player = from_message(request.player, Player)
        seat = request.seat if request.HasField("seat") else None
        if request.change == request.CHANGE_SIT:
            seen = await self._hosting.sit(request.table_id, player, seat)
            return pb.ChangeSeatResponse(table_json=to_json(seen))
        async with self._floor.table(request.table_id, "removed") as table:
            if request.change == request.CHANGE_FILL:
                table.fill(player.id, seat)
            elif request.change == request.CHANGE_CLEAR:
                table.clear(player.id, request.seat)
            else:
                raise Invalid("bad_request", "This lobby does not know that change.")
        return pb.ChangeSeatResponse(table_json=to_json(table.as_seen()))

    async def LeaveTable(self, request: pb.LeaveTableRequest, _: object) -> pb.LeaveTableResponse:
        with contextlib.suppress(NotFound):
            async with self._floor.table(request.table_id) as table:
                table.leave(request.player_id)
        return pb.LeaveTableResponse()

    async def MakeTableFree(
        self, request: pb.MakeTableFreeRequest, _: object
    ) -> pb.MakeTableFreeResponse:
        async with self._floor.table(request.table_id) as table:
            table.make_free(request.player_id)
        return pb.MakeTableFreeResponse(table_json=to_json(table.as_seen()))

    async def StartTable(self, request: pb.StartTableRequest, _: object) -> pb.StartTableResponse:
        if notice := await maintenance_notice(self._floor.database):
            raise Unavailable(Obstacle.MAINTENANCE, notice)
        start = await claim_table(self._floor, request.table_id, request.player_id)
        players = start.players
        try:
            start = await self._starter.carry_on(start)
        except Unavailable:
            log.warning("start_left_to_resume", game=start.game_id)
        if start.state == StartState.ABORTED:
            raise _why_not(start, players)
        table = await self._floor.read_table(request.table_id)
        return pb.StartTableResponse(table_json=to_json(table.as_seen()))


def _why_not(start: Start, players: list[Player]) -> Refusal:
    if Obstacle.MAINTENANCE in start.obstacles.values():
        return Unavailable(Obstacle.MAINTENANCE, Obstacle.MAINTENANCE.message)
    for player in players:
        if code := start.obstacles.get(player.id):
            message = _TOLD_TO_THE_HOST.get(Obstacle(code), "{name} can't play just now.")
            return Conflict(code, message.format(name=player.name))
    return Unavailable("unavailable", "Games can't start just now. Try again in a moment.")
