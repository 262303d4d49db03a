from spades_api.players import Player
from spades_lobby.daily.attempts import Attempts
from spades_proto.v2 import daily_pb2 as pb
from spades_proto.v2.daily_pb2_grpc import DailyServiceServicer
from spades_runtime.rpc.messages import from_message
from spades_runtime.serialization import to_json


class DailyRpc(DailyServiceServicer):
    def __init__(self, attempts: Attempts) -> None:
        self._attempts = attempts

    async def GetDaily(self, request: pb.GetDailyRequest, _: object) -> pb.GetDailyResponse:
        return pb.GetDailyResponse(daily_json=to_json(await self._attempts.read(request.player_id)))

    async def PlayDaily(self, request: pb.PlayDailyRequest, _: object) -> pb.PlayDailyResponse:
        await self._attempts.play(from_message(request.player, Player))
        return pb.PlayDailyResponse()
