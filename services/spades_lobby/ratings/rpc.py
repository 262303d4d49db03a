from spades_lobby.ratings.leaderboards import leaderboard_of
from spades_lobby.ratings.profiles import profile_of
from spades_proto.v2 import ratings_pb2 as pb
from spades_proto.v2.ratings_pb2_grpc import RatingsServiceServicer
from spades_rules import GameKind
from spades_runtime.db.database import Database
from spades_runtime.rpc.messages import to_message


class RatingsRpc(RatingsServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def GetProfile(self, request: pb.GetProfileRequest, _: object) -> pb.GetProfileResponse:
        profile = await profile_of(self._database, request.player_id)
        return to_message(profile, pb.GetProfileResponse)

    async def GetLeaderboard(
        self, request: pb.GetLeaderboardRequest, _: object
    ) -> pb.GetLeaderboardResponse:
        leaderboard = await leaderboard_of(
            self._database, GameKind(request.game), request, request.player_id
        )
        return to_message(leaderboard, pb.GetLeaderboardResponse)
