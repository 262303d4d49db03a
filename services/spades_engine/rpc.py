"""The engine's gRPC calls."""

from spades_api.origins import Origin
from spades_api.players import Player
from spades_api.setup import Setup
from spades_engine.ended.cache import EndedGameCache, ReplayedGame
from spades_engine.ended.records_and_replays import record_for, replay_for
from spades_engine.ended.reviews import Reviews
from spades_engine.game.experts_hands import ExpertsHands
from spades_engine.game.finish_or_void import GameEnder
from spades_engine.game.publisher import Publisher
from spades_engine.models import StoredGame
from spades_engine.store.games import GameStore
from spades_engine.store.shared_seeds import SharedSeeds
from spades_proto.game_messages import CommandKind, GameCommand
from spades_proto.v2 import engine_pb2 as pb
from spades_proto.v2.engine_pb2_grpc import EngineServiceServicer
from spades_proto.v2.player_pb2 import Player as PlayerMessage
from spades_runtime.rpc.messages import from_message, to_message
from spades_runtime.serialization import Unreadable, from_json, from_json_strictly, to_json


class EngineRpc(EngineServiceServicer):
    def __init__(
        self,
        games: GameStore,
        ended: EndedGameCache,
        reviews: Reviews,
        ender: GameEnder,
        publisher: Publisher,
        shared_seeds: SharedSeeds,
        experts_hands: ExpertsHands,
    ) -> None:
        self._experts_hands = experts_hands
        self._games, self._ended, self._reviews = games, ended, reviews
        self._ender, self._publisher, self._shared_seeds = ender, publisher, shared_seeds

    async def CreateGame(self, request: pb.CreateGameRequest, _: object) -> pb.CreateGameResponse:
        setup = from_json_strictly(request.setup_json, Setup)
        players = [from_message(player, Player) for player in request.players]
        origin = from_message(request.origin, Origin)
        await self._games.create(request.game_id, setup, players, origin)
        await self._publisher.send_command(GameCommand(request.game_id, CommandKind.LOAD))
        return pb.CreateGameResponse()

    async def GetRecord(self, request: pb.GetRecordRequest, _: object) -> pb.GetRecordResponse:
        record = record_for(await self._unsealed(request.game_id), request.reader)
        return pb.GetRecordResponse(record_json=to_json(record))

    async def GetReplay(self, request: pb.GetReplayRequest, _: object) -> pb.GetReplayResponse:
        replay = replay_for(await self._unsealed(request.game_id), request.reader)
        return to_message(replay, pb.GetReplayResponse)

    async def ReviewGame(self, request: pb.ReviewGameRequest, _: object) -> pb.ReviewGameResponse:
        ended = await self._unsealed(request.game_id)
        review = await self._reviews.advance(ended, request.player_id)
        return to_message(review, pb.ReviewGameResponse)

    async def DescribeGames(
        self, request: pb.DescribeGamesRequest, _: object
    ) -> pb.DescribeGamesResponse:
        games = [
            pb.GameDescription(
                game_id=row.id,
                state=row.state,
                setup_json=row.setup_json,
                players=_players_of(row),
                created_ms=row.created_ms,
                ended_ms=row.ended_ms or 0,
                table_id=row.table_id or "",
            )
            for row in await self._games.rows(request.game_ids)
        ]
        return pb.DescribeGamesResponse(games=games)

    async def RenamePlayer(
        self, request: pb.RenamePlayerRequest, _: object
    ) -> pb.RenamePlayerResponse:
        player_id, names = request.player_id, request.names
        for game_id in await self._games.rename(player_id, names):
            await self._publisher.send_command(
                GameCommand(game_id, CommandKind.RENAME, player_id, value=names[game_id])
            )
        return pb.RenamePlayerResponse()

    async def VoidGame(self, request: pb.VoidGameRequest, _: object) -> pb.VoidGameResponse:
        await self._ender.void(request.game_id)
        return pb.VoidGameResponse()

    async def UnsealRounds(
        self, request: pb.UnsealRoundsRequest, _: object
    ) -> pb.UnsealRoundsResponse:
        await self._shared_seeds.unseal(request.tournament_id, request.last_round)
        return pb.UnsealRoundsResponse()

    async def SeatPlayer(self, request: pb.SeatPlayerRequest, _: object) -> pb.SeatPlayerResponse:
        player = from_message(request.player, Player)
        await self._publisher.request(
            GameCommand(
                request.game_id,
                CommandKind.SEAT,
                player.id,
                value=to_json(player),
                turn=request.seat,
            )
        )
        return pb.SeatPlayerResponse()

    async def GetExpertsHands(
        self, request: pb.GetExpertsHandsRequest, _: object
    ) -> pb.GetExpertsHandsResponse:
        setup = from_json_strictly(request.setup_json, Setup)
        return pb.GetExpertsHandsResponse(hands_json=await self._experts_hands.as_json(setup))

    async def _unsealed(self, game_id: str) -> ReplayedGame:
        ended = await self._ended.get(game_id)
        if deal := ended.state.info.setup.shared_deal:
            await self._shared_seeds.check_unsealed(deal)
        return ended


def _players_of(row: StoredGame) -> list[PlayerMessage]:
    try:
        return [to_message(it, PlayerMessage) for it in from_json(row.players_json, list[Player])]
    except Unreadable:
        return []
