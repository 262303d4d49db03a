"""The list of public tables that have room."""

from sqlmodel import col, select

from spades_api.tables import TablePage
from spades_lobby.tables.models import StoredTable
from spades_proto.v2.tables_pb2 import ListTablesRequest
from spades_runtime.db.database import Database
from spades_runtime.db.paging import newest_first
from spades_runtime.serialization import each_readable


async def list_open_tables(
    database: Database, request: ListTablesRequest, now_ms: int
) -> TablePage:
    query = select(StoredTable).where(col(StoredTable.listed).is_(True))
    if request.HasField("game"):
        query = query.where(StoredTable.game == request.game)
    if request.HasField("mode"):
        query = query.where(StoredTable.mode == request.mode)
    if request.HasField("players"):
        query = query.where(StoredTable.players == request.players)
    if request.HasField("preset"):
        query = query.where(StoredTable.preset == request.preset)
    if request.HasField("max_entry"):
        query = query.where(StoredTable.entry <= request.max_entry)
    page, following = await newest_first(database, query, StoredTable.number, request)
    return TablePage(tuple(each_readable(lambda row: row.table.public(now_ms), page)), following)
