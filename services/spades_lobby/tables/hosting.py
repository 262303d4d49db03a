"""Opening a table, sitting down at one, and finding one."""

from sqlmodel import col, select

from spades_ai import Level
from spades_api.bodies import NewTable
from spades_api.players import Player
from spades_api.tables import LONG_TURNS_SECONDS, NO_CLOCK, Setup, Table, TablePage, TableState
from spades_economy import Terms
from spades_lobby.tables.floor import Floor, count_open_tables
from spades_lobby.tables.hosted_table import HostedTable
from spades_lobby.tables.models import StoredTable
from spades_proto.stubs import Wallet
from spades_proto.v2.tables_pb2 import ListTablesRequest
from spades_proto.v2.wallet_pb2 import CheckFundsRequest, QuoteTableRequest
from spades_rules import BadRules, Rules, WrittenRules
from spades_runtime.db.paging import newest_first
from spades_runtime.errors import Invalid, OverLimit
from spades_runtime.ids import new_code
from spades_runtime.serialization import (
    each_readable,
    from_json_strictly,
    from_message,
    to_json,
)


class Hosting:
    def __init__(self, floor: Floor, wallet: Wallet, max_open_tables: int) -> None:
        self._floor, self._wallet, self._max_open_tables = floor, wallet, max_open_tables

    async def open(self, host: Player, wish: NewTable) -> Table:
        setup = await self._set_up(host, wish)
        async with self._floor.change() as change:
            if await count_open_tables(change.session) >= self._max_open_tables:
                raise OverLimit("too_many_tables", "There are too many open tables. Join one.")
            row = _empty_table(setup)
            while not await change.session.insert_if_new(row):
                row = _empty_table(setup)
            async with change.table(row.id) as table:
                table.sit(host, 0, change.now_ms)
        return table.as_seen()

    async def sit(self, table_id: str, player: Player, seat: int | None) -> Table:
        if entry := (await self._floor.read_table(table_id)).setup.terms.entry:
            await self._wallet.CheckFunds(CheckFundsRequest(player_id=player.id, entry=entry))
        async with self._floor.table(table_id) as table:
            table.sit(player, seat, self._floor.clock.epoch_ms())
        return table.as_seen()

    async def list_open(self, request: ListTablesRequest) -> TablePage:
        query = select(StoredTable).where(col(StoredTable.listed).is_(True))
        if request.HasField("game"):
            query = query.where(StoredTable.game == request.game)
        if request.HasField("mode"):
            query = query.where(StoredTable.mode == request.mode)
        if request.HasField("players"):
            query = query.where(StoredTable.players == request.players)
        if request.HasField("max_entry"):
            query = query.where(StoredTable.entry <= request.max_entry)
        page, following = await newest_first(
            self._floor.database, query, StoredTable.number, request
        )
        tables = each_readable(lambda row: row.table.as_seen(), page)
        return TablePage(tuple(tables), following)

    async def _set_up(self, host: Player, wish: NewTable) -> Setup:
        rules = _rules_of(wish)
        request = QuoteTableRequest(player_id=host.id, rules_json=to_json(rules))
        if wish.entry == "all_in":
            request.all_in = True
        else:
            request.entry = wish.entry
        _check_offered(wish)
        terms = from_json_strictly((await self._wallet.QuoteTable(request)).terms_json, Terms)
        return Setup(rules, terms, wish.turn_seconds, wish.private, wish.bot_level, wish.hints)


def _check_offered(wish: NewTable) -> None:
    if wish.entry and wish.bot_level is not Level.EXPERT:
        raise Invalid("bad_bot_level", "At a table with an entry, bots are always experts.")
    if wish.entry and wish.hints:
        raise Invalid("bad_request", "Hints are for free tables.")
    if wish.entry and wish.turn_seconds == NO_CLOCK:
        raise Invalid("bad_request", "Only a free table can have no clock.")
    if wish.turn_seconds in LONG_TURNS_SECONDS and (wish.entry or not wish.private):
        raise Invalid("bad_request", "Only a free, private table can have over 20 seconds a turn.")


def _rules_of(wish: NewTable) -> Rules:
    try:
        return from_message(wish, WrittenRules).completed()
    except BadRules as error:
        raise Invalid(error.code, str(error)) from error


def _empty_table(setup: Setup) -> StoredTable:
    rules = setup.rules
    table = HostedTable(new_code(), setup, [None] * rules.players)
    return StoredTable(
        id=table.id,
        table_json=to_json(table),
        state=TableState.OPEN,
        listed=False,
        game=rules.game,
        mode=rules.mode,
        players=rules.players,
        entry=setup.terms.entry,
        strict_setup_json=None if setup.fits_format_1 else to_json(setup),
    )
