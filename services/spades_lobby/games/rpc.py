from spades_lobby.games.past_games import mark_seen, past_games, setups_of
from spades_lobby.games.running_games import running_games
from spades_lobby.games.start_steps import StartSteps
from spades_proto.v2 import games_pb2 as pb
from spades_proto.v2.games_pb2_grpc import GamesServiceServicer
from spades_runtime.db.database import Database
from spades_runtime.rpc.messages import to_message


class GamesRpc(GamesServiceServicer):
    def __init__(self, database: Database, start_steps: StartSteps) -> None:
        self._database, self._start_steps = database, start_steps

    async def FindStarting(
        self, request: pb.FindStartingRequest, _: object
    ) -> pb.FindStartingResponse:
        game_ids = await self._start_steps.unfinished(request.game_ids)
        return pb.FindStartingResponse(game_ids=game_ids)

    async def MarkSeen(self, request: pb.MarkSeenRequest, _: object) -> pb.MarkSeenResponse:
        await mark_seen(self._database, [(it.player_id, it.game_id) for it in request.results])
        return pb.MarkSeenResponse()

    async def ListRunningGames(
        self, request: pb.ListRunningGamesRequest, _: object
    ) -> pb.ListRunningGamesResponse:
        games = await running_games(self._database, request.limit)
        return to_message(games, pb.ListRunningGamesResponse)

    async def ListPastGames(
        self, request: pb.ListPastGamesRequest, _: object
    ) -> pb.ListPastGamesResponse:
        page = await past_games(
            self._database, request.player_id, request, with_private=request.with_private
        )
        return to_message(page, pb.ListPastGamesResponse)

    async def GetSetups(self, request: pb.GetSetupsRequest, _: object) -> pb.GetSetupsResponse:
        return pb.GetSetupsResponse(setups_json=await setups_of(self._database, request.game_ids))
