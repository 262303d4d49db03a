"""What the console shows, laid out flat for `spades admin`."""

from typing import Any

from spades_admin.connection import ServiceStubs
from spades_proto.v2 import moderation_pb2 as pb
from spades_proto.v2.tables_pb2 import GetTableRequest, LocateRequest
from spades_runtime.rpc.messages import to_builtins

Description = dict[str, Any]
_PAGE, _SUSPECTS_SECONDS = 50, 60


async def find_player(stubs: ServiceStubs, query: str) -> str:
    return (await stubs.moderation.FindPlayer(pb.FindPlayerRequest(query=query))).player_id


async def describe_player(stubs: ServiceStubs, query: str) -> Description:
    player_id = await find_player(stubs, query)
    request = pb.DescribePlayerRequest(player_id=player_id)
    player = to_builtins(await stubs.moderation.DescribePlayer(request))
    place = (await stubs.tables.Locate(LocateRequest(player_ids=[player_id]))).places[player_id]
    return {**player.pop("account"), "table": place.table_id or None, **player}


async def describe_game(stubs: ServiceStubs, game_id: str) -> Description:
    request = pb.DescribeGameRequest(game_id=game_id.strip().lower())
    game = to_builtins(await stubs.moderation.DescribeGame(request))
    setup, seats = game.pop("setup"), [seat.pop("player") | seat for seat in game["seats"]]
    return {**game, "seats": seats, **setup}


async def describe_table(stubs: ServiceStubs, code: str) -> Description:
    table = to_builtins((await stubs.tables.GetTable(GetTableRequest(table_id=code))).table)
    return {
        **{key: table[key] for key in ("id", "state", "host", "game")},
        "seats": [seat and seat["player"] for seat in table["seats"]],
        **table["setup"],
    }


async def search(stubs: ServiceStubs, query: str) -> Description:
    return dict(to_builtins(await stubs.moderation.Search(pb.SearchRequest(query=query))))


async def overview(stubs: ServiceStubs) -> Description:
    return dict(to_builtins(await stubs.moderation.GetOverview(pb.GetOverviewRequest())))


async def list_staff(stubs: ServiceStubs) -> Description:
    return dict(to_builtins(await stubs.moderation.ListStaff(pb.ListStaffRequest())))


async def list_suspects(stubs: ServiceStubs) -> Description:
    found = await stubs.moderation.ListSuspects(pb.ListSuspectsRequest(), timeout=_SUSPECTS_SECONDS)
    return {"suspects": to_builtins(found)["pairs"]}


async def list_reports(stubs: ServiceStubs, after: str, *, with_closed: bool) -> Description:
    request = pb.ListReportsRequest(include_closed=with_closed, after=after, limit=_PAGE)
    return dict(to_builtins(await stubs.moderation.ListReports(request)))


async def list_changes(stubs: ServiceStubs, after: str) -> Description:
    page = await stubs.moderation.ListActions(pb.ListActionsRequest(after=after, limit=_PAGE))
    return {"changes": [*map(to_builtins, page.actions)], "next": page.next or None}
