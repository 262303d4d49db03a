from spades_lobby.history.leaderboards import leaderboard_of
from spades_lobby.history.participations import mark_seen, past_games
from spades_lobby.history.profiles import profile_of
from spades_lobby.tables.running_games import running_games
from spades_proto.v2 import history_pb2 as pb
from spades_proto.v2.history_pb2_grpc import HistoryServiceServicer
from spades_rules import GameKind
from spades_runtime.db.database import Database
from spades_runtime.serialization import to_json


class HistoryRpc(HistoryServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def MarkSeen(self, request: pb.MarkSeenRequest, _: object) -> pb.MarkSeenResponse:
        sightings = [(each.player_id, each.game_id) for each in request.sightings]
        await mark_seen(self._database, sightings)
        return pb.MarkSeenResponse()

    async def ListRunningGames(
        self, request: pb.ListRunningGamesRequest, _: object
    ) -> pb.ListRunningGamesResponse:
        games = await running_games(self._database, request.limit)
        return pb.ListRunningGamesResponse(games_json=to_json(games))

    async def ListPastGames(
        self, request: pb.ListPastGamesRequest, _: object
    ) -> pb.ListPastGamesResponse:
        page = await past_games(
            self._database, request.player_id, request, with_private=request.with_private
        )
        return pb.ListPastGamesResponse(page_json=to_json(page))

    async def GetProfile(self, request: pb.GetProfileRequest, _: object) -> pb.GetProfileResponse:
        profile = await profile_of(self._database, request.player_id)
        return pb.GetProfileResponse(profile_json=to_json(profile))

    async def GetLeaderboard(
        self, request: pb.GetLeaderboardRequest, _: object
    ) -> pb.GetLeaderboardResponse:
        leaderboard = await leaderboard_of(
            self._database, GameKind(request.game), request, request.player_id
        )
        return pb.GetLeaderboardResponse(leaderboard_json=to_json(leaderboard))
