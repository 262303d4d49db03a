import contextlib

from spades_api.players import Player
from spades_lobby.games.maintenance import maintenance_notice
from spades_lobby.tables.hosted_table import HostedTable
from spades_lobby.tables.hosting import Hosting
from spades_lobby.tables.open_tables import list_open_tables
from spades_lobby.tables.player_locations import locate
from spades_lobby.tables.saved_presets import delete_preset, list_presets, save_preset
from spades_lobby.tables.table_setup import set_up_table
from spades_proto.stubs import Wallet
from spades_proto.v2 import tables_pb2 as pb
from spades_proto.v2.tables_pb2_grpc import TablesServiceServicer
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import Invalid, NotFound
from spades_runtime.rpc.messages import from_message, to_message


class TablesRpc(TablesServiceServicer):
    def __init__(self, database: Database, clock: Clock, wallet: Wallet, hosting: Hosting) -> None:
        self._database, self._clock, self._wallet, self._hosting = database, clock, wallet, hosting

    async def Locate(self, request: pb.LocateRequest, _: object) -> pb.LocateResponse:
        return pb.LocateResponse(
            places=await locate(self._database, request.player_ids),
            maintenance=await maintenance_notice(self._database),
        )

    async def OpenTable(self, request: pb.OpenTableRequest, _: object) -> pb.OpenTableResponse:
        setup = await set_up_table(self._wallet, request)
        host = from_message(request.host, Player)
        table = await self._hosting.open(host, setup, request.club_id or None)
        return pb.OpenTableResponse(table=to_message(table, pb.Table))

    async def GetTable(self, request: pb.GetTableRequest, _: object) -> pb.GetTableResponse:
        reader_id = request.reader_id if request.HasField("reader_id") else None
        table = await self._hosting.read(request.table_id, reader_id)
        return pb.GetTableResponse(table=to_message(table, pb.Table))

    async def ListTables(self, request: pb.ListTablesRequest, _: object) -> pb.ListTablesResponse:
        page = await list_open_tables(self._database, request, self._clock.epoch_ms())
        return to_message(page, pb.ListTablesResponse)

    async def ChangeSeat(self, request: pb.ChangeSeatRequest, _: object) -> pb.ChangeSeatResponse:
        player = from_message(request.player, Player)
        seat = request.seat if request.HasField("seat") else None
        if request.change == request.CHANGE_SIT:
            seated = await self._hosting.sit(request.table_id, player, seat)
            return pb.ChangeSeatResponse(table=to_message(seated, pb.Table))
        async with self._hosting.edit(request.table_id, "removed") as table:
            if request.change == request.CHANGE_FILL:
                table.fill(player.id, seat)
            elif request.change == request.CHANGE_CLEAR:
                table.clear(player.id, request.seat)
            else:
                raise Invalid("bad_request", "This lobby does not know that change.")
        return pb.ChangeSeatResponse(table=self._message_of(table))

    async def TakeOverSeat(
        self, request: pb.TakeOverSeatRequest, _: object
    ) -> pb.TakeOverSeatResponse:
        seat = request.seat if request.HasField("seat") else None
        await self._hosting.take_over(request.game_id, from_message(request.player, Player), seat)
        return pb.TakeOverSeatResponse()

    async def LeaveTable(self, request: pb.LeaveTableRequest, _: object) -> pb.LeaveTableResponse:
        with contextlib.suppress(NotFound):
            async with self._hosting.edit(request.table_id) as table:
                table.leave(request.player_id)
        return pb.LeaveTableResponse()

    async def MakeTableFree(
        self, request: pb.MakeTableFreeRequest, _: object
    ) -> pb.MakeTableFreeResponse:
        async with self._hosting.edit(request.table_id) as table:
            table.make_free(request.player_id)
        return pb.MakeTableFreeResponse(table=self._message_of(table))

    async def StartTable(self, request: pb.StartTableRequest, _: object) -> pb.StartTableResponse:
        table = await self._hosting.start(request.table_id, request.player_id)
        return pb.StartTableResponse(table=to_message(table, pb.Table))

    async def ListPresets(
        self, request: pb.ListPresetsRequest, _: object
    ) -> pb.ListPresetsResponse:
        reply = pb.ListPresetsResponse()
        for preset in await list_presets(self._database, request.player_id):
            reply.presets.add(name=preset.name, rules_json=preset.rules_json)
        return reply

    async def SavePreset(self, request: pb.SavePresetRequest, _: object) -> pb.SavePresetResponse:
        await save_preset(self._database, request.player_id, request.name, request.rules_json)
        return pb.SavePresetResponse()

    async def DeletePreset(
        self, request: pb.DeletePresetRequest, _: object
    ) -> pb.DeletePresetResponse:
        await delete_preset(self._database, request.player_id, request.name)
        return pb.DeletePresetResponse()

    def _message_of(self, table: HostedTable) -> pb.Table:
        return to_message(table.public(self._clock.epoch_ms()), pb.Table)
