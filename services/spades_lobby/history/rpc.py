from spades_lobby.history.participations import mark_seen
from spades_proto.v1 import history_pb2 as pb
from spades_proto.v1.history_pb2_grpc import HistoryServiceServicer
from spades_runtime.database import Database


class HistoryRpc(HistoryServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def MarkSeen(self, request: pb.MarkSeenRequest, _: object) -> pb.MarkSeenResponse:
        sightings = [(each.player_id, each.game_id) for each in request.sightings]
        await mark_seen(self._database, sightings)
        return pb.MarkSeenResponse()
