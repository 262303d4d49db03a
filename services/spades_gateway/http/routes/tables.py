"""Hosted tables: opening, listing, seats and starting."""

import contextlib
from typing import Annotated

from fastapi import APIRouter, Path, Query

from spades_api.request_bodies.tables import NewTable, SeatChoice
from spades_api.tables import Table, TablePage
from spades_economy.economy_file import MAX_CHIPS
from spades_gateway.http.chosen_rules import complete_rules
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    After,
    Caller,
    Code,
    Limit,
    MatchmakerStub,
    OptionalCaller,
    TablesStub,
    checked_id,
)
from spades_gateway.http.game_kinds import AllKinds, as_list
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2 import tables_pb2 as pb
from spades_proto.v2.matchmaker_pb2 import CancelTicketRequest
from spades_proto.v2.wallet_pb2 import Stake
from spades_rules import PRESETS, GameKind, Mode
from spades_runtime.errors import Unavailable
from spades_runtime.serialization import to_json

router = APIRouter(prefix="/tables", tags=["hosted tables"])

_Change = pb.ChangeSeatRequest
_PRESET_IDS = f"^({'|'.join(preset.id for preset in PRESETS)})$"
_ANY_SEAT = SeatChoice()
_START_SECONDS = 14  # Longer than the calls that the lobby makes for it.


@router.post("", response_model=Table)
async def open_table(
    tables: TablesStub, matchmaker: MatchmakerStub, caller: Caller, body: NewTable
) -> Encoded:
    request = pb.OpenTableRequest(
        host=caller.message,
        rules_json=to_json(complete_rules(body)),
        stake=Stake(all_in=True) if body.entry == "all_in" else Stake(entry=body.entry),
        turn_seconds=body.turn_seconds,
        private=body.private or body.club is not None,
        bot_level=body.bot_level,
        hints=body.hints,
        club_id="" if body.club is None else checked_id("club", body.club),
    )
    opened = await tables.OpenTable(request)
    await _leave_any_queue(matchmaker, caller)
    return as_json(opened.table)


@router.get("", response_model=TablePage)
async def list_open_tables(
    tables: TablesStub,
    game: GameKind | None = None,
    mode: Mode | None = None,
    players: Annotated[int | None, Query(ge=2, le=4)] = None,
    max_entry: Annotated[int | None, Query(ge=0, le=MAX_CHIPS)] = None,
    preset: Annotated[str | None, Query(pattern=_PRESET_IDS)] = None,
    all_kinds: AllKinds = False,
    after: After = "",
    limit: Limit = DEFAULT_PAGE,
) -> Encoded:
    """The public tables that have an empty seat, newest first."""
    request = pb.ListTablesRequest(
        game=game,
        mode=mode,
        players=players,
        max_entry=max_entry,
        preset=preset,
        after=after,
        limit=limit,
    )
    page = await tables.ListTables(request)
    return as_list(page, "tables", all_kinds=all_kinds or players == 3)


@router.get("/{code}", response_model=Table)
async def get_table(tables: TablesStub, caller: OptionalCaller, code: Code) -> Encoded:
    request = pb.GetTableRequest(table_id=code, reader_id=caller.id if caller else "")
    return as_json((await tables.GetTable(request)).table)


@router.put("/{code}/seats/mine", response_model=Table)
async def sit_down(
    tables: TablesStub,
    matchmaker: MatchmakerStub,
    caller: Caller,
    code: Code,
    body: SeatChoice = _ANY_SEAT,
) -> Encoded:
    """Takes a seat, moves to another, or agrees to play again. It is consent to the entry."""
    table = await _change(tables, caller, code, _Change.CHANGE_SIT, body.seat)
    await _leave_any_queue(matchmaker, caller)
    return table


@router.delete("/{code}/seats/mine", status_code=204)
async def leave_table(tables: TablesStub, caller: Caller, code: Code) -> None:
    """Free before the start. Afterwards, the way out is to forfeit the game."""
    await tables.LeaveTable(pb.LeaveTableRequest(table_id=code, player_id=caller.id))


@router.delete("/{code}/seats/{seat}", response_model=Table)
async def remove_from_seat(
    tables: TablesStub, caller: Caller, code: Code, seat: Annotated[int, Path(ge=0, le=3)]
) -> Encoded:
    """For the host."""
    return await _change(tables, caller, code, _Change.CHANGE_CLEAR, seat)


@router.post("/{code}/bots", response_model=Table)
async def fill_seat(
    tables: TablesStub, caller: Caller, code: Code, body: SeatChoice = _ANY_SEAT
) -> Encoded:
    """For the host."""
    return await _change(tables, caller, code, _Change.CHANGE_FILL, body.seat)


@router.delete("/{code}/entry", response_model=Table)
async def make_table_free(tables: TablesStub, caller: Caller, code: Code) -> Encoded:
    """For the host. Everyone keeps their seat."""
    request = pb.MakeTableFreeRequest(table_id=code, player_id=caller.id)
    return as_json((await tables.MakeTableFree(request)).table)


@router.post("/{code}/start", response_model=Table)
async def start_game(tables: TablesStub, caller: Caller, code: Code) -> Encoded:
    """For the host, once every seat is taken and every human has a socket open."""
    request = pb.StartTableRequest(table_id=code, player_id=caller.id)
    return as_json((await tables.StartTable(request, timeout=_START_SECONDS)).table)


async def _change(
    tables: TablesStub,
    caller: Caller,
    code: str,
    change: _Change.Change.ValueType,
    seat: int | None,
) -> Encoded:
    request = _Change(table_id=code, player=caller.message, change=change, seat=seat)
    return as_json((await tables.ChangeSeat(request)).table)


async def _leave_any_queue(matchmaker: MatchmakerStub, caller: Caller) -> None:
    # If the matchmaker misses this, its own next look at the queue finds the player seated.
    with contextlib.suppress(Unavailable):
        request = CancelTicketRequest(player_id=caller.id, seated=True)
        await matchmaker.CancelTicket(request, timeout=1)
