from spades_api.players import Player
from spades_api.setup import Setup
from spades_lobby.games.models import StartState
from spades_lobby.quick_seats.eligibility import Eligibility
from spades_lobby.quick_seats.quick_games import QuickGames, count_playing
from spades_proto.v2 import quick_seats_pb2 as pb
from spades_proto.v2.quick_seats_pb2_grpc import QuickSeatsServiceServicer
from spades_runtime.db.database import Database
from spades_runtime.rpc.messages import from_message
from spades_runtime.rpc.refusals import gather_results
from spades_runtime.serialization import from_json_strictly


class QuickSeatsRpc(QuickSeatsServiceServicer):
    def __init__(
        self, database: Database, eligibility: Eligibility, quick_games: QuickGames
    ) -> None:
        self._database, self._eligibility, self._quick_games = database, eligibility, quick_games

    async def GetEligibility(
        self, request: pb.GetEligibilityRequest, _: object
    ) -> pb.GetEligibilityResponse:
        return await self._eligibility.of(request.player_ids)

    async def CountPlaying(
        self, request: pb.CountPlayingRequest, _: object
    ) -> pb.CountPlayingResponse:
        return pb.CountPlayingResponse(playing=await count_playing(self._database))

    async def StartQuickGames(
        self, request: pb.StartQuickGamesRequest, _: object
    ) -> pb.StartQuickGamesResponse:
        starting = map(self._start, request.items)
        results = await gather_results(starting, pb.StartQuickGamesResponse.Result)
        return pb.StartQuickGamesResponse(results=results)

    async def _start(
        self, item: pb.StartQuickGamesRequest.Item
    ) -> pb.StartQuickGamesResponse.Result:
        start = await self._quick_games.start(
            item.game_id,
            item.queue,
            from_json_strictly(item.setup_json, Setup),
            [from_message(player, Player) if player.id else None for player in item.players],
            item.cancelled_player_ids,
            item.party_seats,
        )
        started = start.state != StartState.ABORTED
        return pb.StartQuickGamesResponse.Result(started=started, obstacles=start.obstacles)
