"""What the platform knows of a player, a game or a table, as plain data."""

import json
from typing import Any

from spades_admin.connection import ServiceStubs
from spades_proto.v2.engine_pb2 import DescribeGamesRequest
from spades_proto.v2.moderation_pb2 import (
    FindPlayersRequest,
    FindPlayersResponse,
    ListAuditLogRequest,
    ListReportsRequest,
)
from spades_proto.v2.tables_pb2 import GetTableRequest, LocateRequest
from spades_proto.v2.wallet_pb2 import GetBalanceRequest, GetStatementRequest
from spades_runtime.errors import Conflict, NotFound
from spades_runtime.rpc.messages import to_builtins

Description = dict[str, Any]
_RECENT_LINES, _PAGE = 5, 50


async def find_player(stubs: ServiceStubs, query: str) -> FindPlayersResponse.Found:
    """By id, username or name. A name can be anyone's, so it must match one player only."""
    found = (await stubs.moderation.FindPlayers(FindPlayersRequest(query=query))).players
    if not found:
        raise NotFound("no_such_player", f"No player has the id, username or name {query!r}.")
    if by_id := [each for each in found if each.player.id == query.strip()]:
        return by_id[0]
    if len(found) > 1:
        choices = ", ".join(f"{each.player.id} ({each.username or 'guest'})" for each in found)
        raise Conflict("ambiguous", f"Several players match; name one by id: {choices}.")
    return found[0]


async def describe_player(stubs: ServiceStubs, query: str) -> Description:
    found = await find_player(stubs, query)
    player_id = found.player.id
    place = (await stubs.tables.Locate(LocateRequest(player_ids=[player_id]))).places[player_id]
    balance = (await stubs.wallet.GetBalance(GetBalanceRequest(player_id=player_id))).balance
    statement = await stubs.wallet.GetStatement(
        GetStatementRequest(player_id=player_id, limit=_RECENT_LINES)
    )
    return {
        "id": player_id,
        "name": found.player.name,
        "username": found.username or None,
        "banned": found.banned,
        "joined_ms": found.created_ms,
        "chips": balance.chips,
        "gems": balance.gems,
        "table": place.table_id or None,
        "game": place.game_id or None,
        "statement": to_builtins(statement)["lines"],
    }


async def describe_game(stubs: ServiceStubs, game_id: str) -> Description:
    """Never a card: not even an operator sees those of a running game."""
    request = DescribeGamesRequest(game_ids=[game_id.strip().lower()])
    for game in (await stubs.engine.DescribeGames(request)).games:
        return {
            "id": game.game_id,
            "state": game.state,
            "started_ms": game.created_ms,
            "ended_ms": game.ended_ms or None,
            "seats": [to_builtins(player) for player in game.players],
            **json.loads(game.setup_json),
        }
    raise NotFound("no_such_game", f"No game has the id {game_id!r}.")


async def describe_table(stubs: ServiceStubs, code: str) -> Description:
    table = to_builtins((await stubs.tables.GetTable(GetTableRequest(table_id=code))).table)
    return {
        **{key: table[key] for key in ("id", "state", "host", "game")},
        "seats": [seat and seat["player"] for seat in table["seats"]],
        **table["setup"],
    }


async def list_reports(stubs: ServiceStubs, after: str, *, with_closed: bool) -> Description:
    request = ListReportsRequest(include_closed=with_closed, after=after, limit=_PAGE)
    page = await stubs.moderation.ListReports(request)
    return {"reports": [*map(to_builtins, page.reports)], "next": page.next or None}


async def list_changes(stubs: ServiceStubs, after: str) -> Description:
    page = await stubs.moderation.ListAuditLog(ListAuditLogRequest(after=after, limit=_PAGE))
    return {"changes": [*map(to_builtins, page.entries)], "next": page.next or None}
